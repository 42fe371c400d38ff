TYPES:
  Actor:
    definedCharacter: Character (Defined Gaming)
    definedNpc: NPC (Defined Gaming)
  Item:
    definedSkill: Skill
FOURFOLD:
  defined:
    name: Defined Gaming
    word:
      fire: Heat
      lightning: Electric
      necrotic: Negative
      target: DC
      ego: Ego
      fortitude: Fortitude
      reflex: Reflex
      sub-tiny: Sub Tiny
      very-small: Very Small
      very-large: Very Large
      gargantuan: Gargantuan
      super-gargantuan: Super Gargantuan
      shove: Shove
      trip: Trip
      trample: Trample
      flat-footed: Flat-footed
      statDamage: Attribute damage
    field:
      target: DC
      baseAttack: Base attack
      baseSaves: Base saves
      armorClass: Bonuses to AC
      ranks: Ranks
      stat: Attribute
      opposedBy: Opposed by
      statDamage-heals: Heal it instead
    blank:
      opposedBy: As usual
    size: "Size: {size}"
    saves: Saves
    baseSave: Base save
    maneuvers: Maneuvers
    contest: "{stat} contest"
    ac:
      touch: Touch
      flat-footed: Flat-footed
    denied:
      flatFooted: "Flat-footed: no {kind} bonus"
      touch: "Touch attack: no {kind} bonus"
  ruling:
    attributeModifier:
      name: An attribute's modifier
      gap: The Book has no table of modifiers. We halve the score less 10 and round down, after attribute damage.
    baseAc:
      name: Base AC
      gap: The Book names what adds to AC, and not what it starts from.
    skillCheck:
      name: Skill checks
      gap: The Book names skills and does not say how they are rolled. A check is d20 + ranks + the attribute's modifier, and anyone may try one with no ranks.
    maneuvers:
      name: Grappling, shoving, tripping and trampling
      gap: The Book says only that size counts. Each is a contest of d20 + base attack + Strength + size.
