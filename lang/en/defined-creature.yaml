TYPES:
  Item:
    definedDefinition: Definition
    definedFeat: Feat
    definedAffliction: Affliction
FOURFOLD:
  tab:
    features: Features
  level:
    reached: "{who} reaches level {level}"
    gained: "{pool} gained"
  dialog:
    submit: { rollScores: Roll, levelUp: Gain the level, train: Train }
  defined:
    word:
      rollScores: Roll scores
      levelUp: Gain a level
      train: Train a skill
      shattering: Passes shatter resistance
      poor: Poor
      average: Average
      perfect: Perfect
      standard-action: Standard action
      move-action: Move action
      full-round: Full-round action
      swift-action: Swift action
      immediate-action: Immediate action
      free-action: Free action
    blank:
      size: Medium
      actionType: None
    field:
      actionType: Action
      armorClass-natural: Natural
      best: The score of 18
      hitDie: Hit Die
      levelUp-baseAttack: Added to base attack
      levelUp-baseSaves: 1 more on base saves
      levelUp-stat: 1 more in an attribute
      train-ranks: Ranks to add
      skillPoints: Skill points a level
      object: An object
      shatter: Shatter resistance
      maneuverability: Flight maneuverability
    hint:
      best: The other five are rolled in order, each on 5d4 with every 1 rolled again.
      hitDie: Dice or a number, for the HP gained. Leave out Constitution.
      train-ranks: Each costs a skill point. A number below 0 takes ranks back.
      skillPoints: Before Intelligence.
      shatter: Comes off every type of damage but entropic.
    hasScores: "{who} has scores already."
    rerolled: d4, after a 1
    scoreDice: Each rolled score is 5d4
    inOrder: In the order of the sheet, with every 1 rolled again
    skills:
      points: skill points
      left: Skill points left
      known: Skills known
      of: "{count} of {most}"
      eachLevel: "{what} × level {level}"
      note: "{stat} · ranks: {ranks}"
      ranksIn: Ranks in {skill}
      tooMany: "{who} can know {most} skills at most, and {skill} would be one more."
      overdrawn: "{who} has spent that level's skill points, and would be {short} short. Take back those ranks first."
      tooFew: "{who} has bought only {bought} ranks in {skill}."
    flight:
      poor: "Poor flight: at least {least} ft a round, at most {climb} ft up or down, wide turns"
      average: "Average flight: at least {least} ft a round, at most {climb} ft up or down, tight turns"
      perfect: "Perfect flight: hovers, and moves any way it likes"
  ruling:
    newScores:
      name: A new character's scores
      gap: The Site does not say where the rolled scores go, or whether a second 1 stands. They go in order, and no 1 stands.
    levelHp:
      name: Constitution and maximum HP
      gap: The Book says that Constitution determines maximum HP, and not how. Each level adds its modifier, and at least 1 HP. While Constitution damage lowers the modifier, the maximum drops by as much for each level.
    skillPoints:
      name: Skill points
      gap: The Book says only that Intelligence sets them. Each level gives a typed base + the modifier, and at least 1. A rank costs 1.
    skillsKnown:
      name: Most skills known
      gap: The Book says that Intelligence limits them, and gives no figure. @modifier is its modifier.
    grantedRanks:
      name: A skill that a trait grants
      gap: A trait such as Natural Climber counts as training in a skill. Here that is at least this many ranks, at no cost.
    forceAndVoid:
      name: Force against Void
      gap: The Book gives no figures. Only a Force ward or counterspell stops a Void spell. Entropic damage ends the Force spells on its victim. A ward of any element loses half as much again to the opposite energy.
