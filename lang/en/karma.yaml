TYPES:
  Item:
    realmsSkill: Skill
FOURFOLD:
  word:
    charging: Charging
    heavy-blow: Heavy Blow
    massive-blow: Massive Blow
    cleaving: Axe
    polearm: Polearm
    hide: Hiding
    savage-form: Savage Form
  rule:
    skill:
      sentence: Counts as having {skill}
    checkDice:
      sentence: Rolls {value} dice
  ruleKind:
    skill: Counts as a skill
    checkDice: Dice of a skill rank
  field:
    skill: Skill's slug
    needs: Needs one of
  hint:
    needs: Slugs of skills or traits, such as combat-training-melee.
  ruling:
    skillBonus:
      name: A skill's bonus
      gap: Checks add skill bonuses of no stated size. The first rank of a skill such as Climbing adds this much.
  karma:
    needs:
      one: "{skill} needs {needs}."
      any: "{skill} needs one of: {needs}."
