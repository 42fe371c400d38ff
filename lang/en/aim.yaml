FOURFOLD:
  ruling:
    baseDefense:
      name: Base Defense
      gap: The Book has no Defense. It starts from this.
    fistDie:
      name: Unarmed damage
      gap: The Book has no figures for a fist. It deals one die with this many sides.
    clawDie:
      name: A trait's natural weapon
      gap: Such a trait has a Weight and no dice. It deals one die with this many sides, and two more sides for each point of Weight.
    dimAim:
      name: Attacks in dim light
      gap: The Book gives no penalty for poor light. Dim light takes this much from an attack.
    darkAim:
      name: Attacks in the dark
      gap: The Book gives no penalty for poor light. An attack in darkness, or on an unseen target, has disadvantage.
