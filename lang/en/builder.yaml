TYPES:
  Item:
    realmsSpecies: Species
FOURFOLD:
  species:
    noTrait: It grants the trait "{slug}", which is in no compendium and not among the world's items.
  field:
    grants: Traits granted
    culturalPoints: Cultural points
  hint:
    grants: "Ids of traits, with any settings, such as: darkvision range=30, diversity stat=? (the player picks)."
    culturalPoints: What a new character spends on skills. Blank follows the Ruling.
  blank:
    size: By species, or Medium
  builder:
    offer: A new character. Pick a species, scores, skills and gear, step by step.
    open: Build this character
    title: "Build {name}"
    steps: Steps
    step: { species: Species, scores: Scores, skills: Skills, gear: Gear, summary: Summary }
    unit: { scores: points, skills: cultural points, gear: silver bits }
    intro:
      species: Your species sets your size and speed, adjusts your scores and grants traits.
      scores: Each score starts at {start}. Add {points} points, at most {most} to one score. Your species adjusts them afterwards.
      skills: Choose what you learned while growing up. Points that you do not spend are lost.
      gear: Buy your starting gear. What you do not spend goes into your purse.
      summary: Nothing is saved until you finish.
    flawed: Needs attention
    leftOf: left of
    left: "Left:"
    less: Less
    more: More
    take: Learn
    many: "{item} × {quantity}"
    back: Back
    next: Next
    finish: Finish
    unspent:
      title: Unspent points
      question: "Not yet spent: {lost}. These are lost if you finish now."
      "yes": Finish anyway
      "no": Keep building
    noSpecies: Choose a species.
    unchosen: "{trait} needs a choice: {label}."
    most: A score takes at most {most} points.
    over: "Not enough {of}: {over} short."
    once: "{item} can be taken only once."
    known: "You have {skill} already."
    built: This character's scores were set in the meantime, so nothing was changed.
  ruling:
    culturalPoints:
      name: Cultural points
      gap: We found the figure for only two species. This many buy a new character's skills, where the species names no figure of its own.
    startingPurse:
      name: Starting purse
      gap: The rules say about 400 silver bits. A new character has exactly this many.
