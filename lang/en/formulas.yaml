FOURFOLD:
  formula:
    join: "{before}{after}"
    mods: "{stat} modifier"
    stats: "{stat}"
  word:
    "@level": level
    "@cl": caster level
    "@pma": PMA modifier
    "@proficiency": spell proficiency
    "@rounds": rounds
