FOURFOLD:
  ruling:
    orderOfDamage:
      name: Order of damage
      gap: No game says in which order defences apply. Each type of damage meets a save for half, sanctity, flat reductions and then its grade. Wards and temporary HP take from the sum.
    edgesCancel:
      name: Advantage against disadvantage
      gap: No game says what both at once come to. They cancel, however many sources each has.
    bestSense:
      name: Several senses
      gap: The Book does not say how senses combine. The one with the best chance applies, alone.
    protection:
      name: Protection
      gap: The Book says that protection raises Defense, and not by how much.
    senseRange:
      name: Range of a special sense
      gap: The Book leaves the range to each creature. This many feet apply where a trait's own range is blank.
    enhancedSense:
      name: Enhanced senses
      gap: The Book gives keen hearing, smell and touch a bonus of no stated size.
    traitUses:
      name: Uses of a limited trait
      gap: The Book leaves the limit on Chance, Schlimazel and inborn powers to each creature. This many uses return with a long rest, where a trait's own count is blank.
    poolMax:
      name: A pool's maximum
      gap: We found no formula for it. @sum is the total of the pool's three scores.
    unarmoredAgility:
      name: Agility without armor
      gap: The armor table has no row for wearing none. By default all of Agility adds to Defense.
    dimAwareness:
      name: Awareness in dim light
      gap: Only an older edition says what dim light adds to the Target Mark.
    dimAttack:
      name: Attacks in dim light
      gap: Only an older edition says what dim light takes from each attack die.
    darkAttack:
      name: Attacks in the dark
      gap: Only an older edition puts attacks in darkness, or on an unseen target, at disadvantage.
    untrained:
      name: Untrained attacks
      gap: Only an older edition has an attacker with no skill roll two dice and keep the lower. Switched off, they roll one.
    criticalDice:
      name: Dice for a critical
      gap: Only an older edition says what a critical does. It adds this many attack dice, once.
    typedDiceCritical:
      name: Criticals with typed dice
      gap: A critical needs two dice from skills, and an attack with typed dice has no skills behind it. By default its dice count as such.
    leastDamage:
      name: Least damage of a hit
      gap: A weak attacker's hit could come to nothing. It is raised to this before advantage and armor.
    combatTable:
      name: Scores in the Combat table
      gap: The published table has lost its symbols. Strength drives melee and unarmed attacks, Agility aims ranged ones and spells, and martial arts and touch take the better of the two.
    touchResisted:
      name: Avoiding a touch
      gap: The Book lets a touch be a competition, and does not say what the target rolls.
    painThreshold:
      name: Pain that disables
      gap: The rules say only that Pain can disable. At this much a creature is incapacitated; 0 means never.
