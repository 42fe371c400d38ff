FOURFOLD:
  reason:
    bestSave: Its best save
  field:
    attacks: Needs an attack roll
    rounds: Rounds that it lasts
    allowSave-prefers: Save in a game that has it
  ruleKind:
    aura: Aura
  rule:
    aura:
      sentence: Everyone within {range} ft shares its rules for rolls, Defense, damage taken and durations
  realms:
    spell:
      notOne: "{item} is not a spell."
      save: "{save} save at {mark}"
      cost: "{cost} {pool}"
  ruling:
    spellMark:
      name: Saves against spells
      gap: We found no rule for it. The Target Mark is this, plus the caster's Logic for sorcery or Faith for divine magic.
    allowedSave:
      name: The save that Magical Dampening grants
      gap: The Book does not say which it is. It is the creature's best, unless the trait names one.
    naturalWeight:
      name: Weight of a natural weapon
      gap: The Book gives claws and horns no figures. This applies where the trait's own Weight is blank.
    naturalPain:
      name: Pain of a natural weapon
      gap: The Book gives claws and horns no figures. This applies where the trait's own Pain is blank.
    powerMark:
      name: Saves against inborn powers
      gap: The Book leaves the target to each creature. This applies where the trait's own is blank.
    psionics:
      name: Psionics and magic
      gap: The Book does not call psionics magic, so what guards against magic lets it pass. Add the tag "magic" to a power to change that.
    tremorsense:
      name: Tremorsense in the dark
      gap: The Book has it find the invisible, and says nothing of darkness, whose penalties remain. The trait's rule lists what it pierces.
    deafEcholocation:
      name: Echolocation while deaf
      gap: The Book is silent. A deaf creature hears no echoes, unless you take that clause off the trait's rules.
    eyelessSenses:
      name: Sunlight and eyeless senses
      gap: The Book is silent. A sense that needs no eyes escapes Sunlight Sensitivity, unless you take that clause off the trait's rules.
