FOURFOLD:
  tag:
    self: "self: {what}"
    other: "other side: {what}"
    sense: using {what}
    light: "{what}"
    method: "{what}"
  rule:
    sentence: "{effect}."
    when:
      join: "{said} {when}"
      if: (when {tags})
      any: (for any of {tags})
      unless: (unless {tags})
    modifier:
      own: "{value} on each die that it rolls"
      against: "{value} on each die rolled against it"
    targetMark:
      adds: "{value} to its Target Mark"
      replaces: Its Target Mark is {value}
    edge:
      own: "{edge} on its rolls"
      against: "{edge} on rolls against it"
    automatic:
      sentence: "{result} with no roll, on a check or a save"
    reroll:
      own: May reroll a natural {face} on its own d20, and keeps the {keep} die
      against: May have a natural {face} against it rolled again, and the {keep} die counts
    attackDice:
      extra: "{value} attack dice"
      skill: "{value} attack dice from skills"
      in-all: Skills give {value} attack dice in all
      one-extra: "{value} attack die"
      one-skill: "{value} attack die from skills"
      one-in-all: Skills give {value} attack die in all
    damage:
      sentence: A hit deals {value} extra {type}damage
      with: { type: "{type} " }
      without: { type: "" }
    rider:
      sentence: On a hit, the target {save} {condition}{duration}{until}
      with:
        {
          save: "saves with {save} against {target} or is",
          duration: " for {duration} {unit}",
          until: " until {until}",
        }
      without: { save: is, duration: "", until: "" }
    naturalWeapon:
      sentence: A natural weapon that deals {type} damage, with Weight {weight} and Pain {pain}
    power:
      sentence: Can be used on {area}{feet}{damage}{healing}{condition}{duration}{until}{save}{half}
      with:
        area: everyone in a {area}
        feet: " of {feet} ft"
        damage: "; deals {damage} {type} damage"
        healing: "; heals {healing}"
        condition: "; makes them {condition}"
        duration: " for {duration} {unit}"
        until: " until {until}"
        save: "; they save with {save} against {target}"
        half: ", for half"
      without:
        {
          area: its targets,
          feet: "",
          damage: "",
          healing: "",
          condition: "",
          duration: "",
          until: "",
          save: "",
          half: "",
        }
    allowSave:
      preferring: Gets a save with {prefers}, or its best in a game without that, against an effect that allows none
      sentence: Gets {save} against an effect that allows none
      with: { save: "a save with {save}" }
      without: { save: its best save }
    defense:
      sentence: "{value} Defense{bonus}"
      with: { bonus: ", counted as {bonus}" }
      without: { bonus: "" }
    reduction:
      sentence: Reduces {types} damage by {value}
      with: { types: "{types}" }
      without: { types: all }
    grade:
      protection: Higher Defense against {types} damage
      advantage: Advantage on rolls to resist {types} damage
      resistance: "Resistance: takes half of {types} damage"
      immunity: "Immunity: ignores {types} damage"
      absorption: "Absorption: is healed by {types} damage"
      vulnerability: Vulnerability to {types} damage
      with: { types: "{types}" }
      without: { types: all }
    gradeShift:
      sentence: "{from} counts as {to}"
      with: { to: "{to}" }
      without: { to: nothing }
    shorten:
      half: Conditions last half as long
      unit: "Conditions wear off early: rounds are halved, minutes become rounds, and hours are quartered"
    sense:
      sentence: "{sense} out to {range} ft{pierces}"
      with: { pierces: ", unhindered by {pierces}" }
      without: { pierces: "" }
    stat:
      sentence: "{value} {stat}"
    poolMax:
      sentence: "{value} to maximum {pool}"
      with: { pool: "{pool}" }
      without: { pool: health }
    grant:
      sentence: Is {condition}
    immune:
      one: Cannot be {condition}{instead}
      all: Shrugs off conditions{instead}
      with: { instead: ", and gains {instead} instead" }
      without: { instead: "" }
    prevent:
      sentence: Cannot act
    ends:
      sentence: Ends after {on}
    unaffected:
      sentence: Harmful effects do nothing to it
  ruleKind:
    unaffected: Immunity to whole effects
  field:
    rule-perDie: Counts for each die of a roll that adds its dice up
  word:
    ally-of-cause: an ally of the cause
    not-cause: somebody other than its cause
