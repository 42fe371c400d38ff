name: Characters
color: "#24527a"
note: This sample is Fourfold’s own, and no part of Defined Gaming as published.
creatures:
  spellblade:
    name: Spellblade
    img: systems/fourfold/icons/swordwoman.svg
    description: >-
      Sword in one hand and fire in the other. Ward the party first, then burn whatever bunches up.
    level: 5
    stats: { strength: 15, dexterity: 14, constitution: 14, intelligence: 18, wisdom: 12, charisma: 11 }
    pools: { hp: { max: 48 } }
    baseAttack: 4
    baseSaves: { ego: 1, fortitude: 3, reflex: 1, will: 3 }
    pma: intelligence
    spellProficiency: 1
    slots: [3, 2, 1]
    skillPoints: 1
    items:
      - { use: longsword }
      - { use: chain-shirt }
      - { use: heal, ranks: 6 }
      - { use: concentration, ranks: 7 }
      - { use: persuade, ranks: 6 }
      - { use: balance, ranks: 6 }
      - { use: tend }
      - { use: energy-spray }
      - { use: fire-burst }
      - { use: shared-ward }

  vanguard:
    name: Vanguard
    img: systems/fourfold/icons/visored-helm.svg
    description: >-
      First through every gate, in heavy armor. The glaive strikes from 10 ft away.
    level: 5
    stats: { strength: 18, dexterity: 13, constitution: 16, intelligence: 11, wisdom: 12, charisma: 14 }
    pools: { hp: { max: 58 } }
    baseAttack: 5
    baseSaves: { ego: 1, fortitude: 4, reflex: 1, will: 1 }
    skillPoints: 2
    items:
      - { use: greatsword }
      - { use: glaive }
      - { use: javelin }
      - { use: splint-mail }
      - { use: bulwark }
      - { use: intimidate, ranks: 5 }
      - { use: climbing, ranks: 5 }

  skirmisher:
    name: Skirmisher
    img: systems/fourfold/icons/hooded-assassin.svg
    description: >-
      Quick, quiet and hard to hit. The rapier threatens a critical more often than most blades.
    level: 5
    stats: { strength: 13, dexterity: 18, constitution: 14, intelligence: 14, wisdom: 15, charisma: 12 }
    pools: { hp: { max: 42 } }
    baseAttack: 4
    baseSaves: { ego: 1, fortitude: 1, reflex: 4, will: 1 }
    skillPoints: 3
    items:
      - { use: rapier }
      - { use: longbow }
      - { use: studded-leather }
      - { use: sidestep }
      - { use: fleet }
      - { use: conceal, ranks: 5 }
      - { use: move-silently, ranks: 5 }
      - { use: balance, ranks: 5 }
      - { use: escape-artist, ranks: 5 }
      - { use: deceive, ranks: 5 }

  mender:
    name: Mender
    img: systems/fourfold/icons/sun-priest.svg
    description: >-
      Closes wounds and counters spells. Cast Renew early, since it heals every round.
    level: 5
    stats: { strength: 13, dexterity: 12, constitution: 15, intelligence: 13, wisdom: 18, charisma: 14 }
    pools: { hp: { max: 45 } }
    baseAttack: 3
    baseSaves: { ego: 3, fortitude: 3, reflex: 1, will: 4 }
    pma: wisdom
    spellProficiency: 1
    slots: [3, 2, 1]
    skillPoints: 2
    items:
      - { use: mace }
      - { use: sling }
      - { use: breastplate }
      - { use: light-shield }
      - { use: persuade, ranks: 5 }
      - { use: heal, ranks: 5 }
      - { use: concentration, ranks: 5 }
      - { use: tend }
      - { use: close-wound }
      - { use: renew }
      - { use: thaumic-pulse }
      - { use: counterspell }
