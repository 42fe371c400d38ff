FOURFOLD:
  group:
    title: "{titles} ×{count}"
    row: "{by} → {target}"
    absent: "Left out: {why}"
  sheet:
    newAttack: New attack
  realms:
    typed:
      example: Bite, 3 dice, piercing
      shape: Type a name and a number of dice, as in "Bite, 3 dice".
      unknown: '"{found}" is not part of an attack. After its name and dice come a damage type, thrown or shooter, magic or silver, and figures such as "weight 1" or "pain 2".'
      twice: '"{found}" is one too many: an attack has one number of dice, one damage type and one method.'
