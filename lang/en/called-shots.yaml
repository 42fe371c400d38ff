FOURFOLD:
  word:
    attacked: Being attacked
    roll: A roll
    opportunity: Opportunity attack
    minus-two: −2
  ruling:
    shotEffects:
      name: Called shots
      gap: >-
        The Book leaves these open. A called shot has one target, and a spell that works counts as a hit. A physical
        check is one of Strength, Dexterity or Constitution. A held position lasts until the target's next turn ends.
        Armor Gap adds its points to the damage where there is no damage reduction to ignore.
    shotDice:
      name: A called shot's extra damage
      gap: The Book lets the GM give extra damage in place of an effect, and no amount. It is this many weapon dice.
    armorGap:
      name: Armor Gap
      gap: The Book has it ignore 2 or 3 points, as suits the setting.
    hamstringFeet:
      name: Hamstrung movement
      gap: The Book takes 2 from movement, and names no unit. We read two squares, so every speed loses this many feet.
    shotPenalty:
      name: Stagger, and Force a Choice
      gap: The Book gives each of them either −2 or disadvantage.
