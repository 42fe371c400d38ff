FOURFOLD:
  word:
    shield: Shield
    dodge: Dodge
    insight: Insight
    parry: Parry
    circumstance: Circumstance
  title:
    contest: "{stat} against {against}"
  reason:
    outdone: "{source}: {value} does not stack with a better one"
  field:
    rule-bonus: Kind of bonus
  blank:
    rule-bonus: None, so it stacks
  ruling:
    attackDie:
      name: Attack dice in a d20 game
      gap: Natural Fighter and the like give attack dice, which only Enchanted Realms rolls. Elsewhere each adds this much to hit.
    bonusStacking:
      name: Bonuses of one kind
      gap: The Book names kinds of bonus to AC, and not which add up. Dodge and circumstance bonuses stack, and so do penalties. Of any other kind the best counts.
