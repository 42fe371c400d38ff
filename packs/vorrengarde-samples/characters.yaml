name: Characters
color: "#24527a"
note: This sample is Fourfold’s own, and no part of Vorrengarde as published.
creatures:
  duelist:
    name: Duelist
    img: systems/fourfold/icons/swordwoman.svg
    description: >-
      Wins with called shots. Try Dexterity to disarm, and keep some Luck for the check.
    level: 6
    baseHp: 26
    stats: { strength: 13, dexterity: 16, constitution: 13, intelligence: 14, wisdom: 12, charisma: 11 }
    fortune: { luck: 3, lastStand: 2 }
    counters: { fortuneAllotted: 5 }
    items:
      - { use: rapier }
      - { use: shortbow }
      - { use: leather-armor }
      - { use: binding-vines }
      - { use: mending-prayer }

  breaker:
    name: Breaker
    img: systems/fourfold/icons/barbarian.svg
    description: >-
      Forces doors and shield walls alike, and fights on for four rounds after falling to 0 HP.
    level: 6
    baseHp: 30
    stats: { strength: 17, dexterity: 10, constitution: 16, intelligence: 9, wisdom: 11, charisma: 12 }
    fortune: { luck: 1, lastStand: 4 }
    counters: { fortuneAllotted: 5 }
    items:
      - { use: greatsword }
      - { use: handaxe }
      - { use: chain-mail }
      - { use: helmet }
      - { use: crowbar }
      - { use: rope }
      - { use: rations }

  scholar:
    name: Scholar
    img: systems/fourfold/icons/wizard-face.svg
    description: >-
      Studies a foe for an Exploit, then casts. Each spell needs its control test on Intelligence.
    level: 6
    baseHp: 20
    stats: { strength: 8, dexterity: 13, constitution: 11, intelligence: 17, wisdom: 14, charisma: 12 }
    fortune: { luck: 4, randomEvent: 1 }
    counters: { fortuneAllotted: 5 }
    items:
      - { use: dagger }
      - { use: crossbow }
      - { use: leather-armor }
      - { use: ember-dart }
      - { use: frost-fan }
      - { use: binding-vines }
      - { use: torch }
      - { use: rations }

  herald:
    name: Herald
    img: systems/fourfold/icons/sun-priest.svg
    description: >-
      Rallies the shaken, mends the hurt and frightens the rest. Something unseen watches over this one.
    level: 6
    baseHp: 24
    stats: { strength: 13, dexterity: 10, constitution: 13, intelligence: 10, wisdom: 15, charisma: 16 }
    fortune: { luck: 2, guardian: 3 }
    counters: { fortuneAllotted: 5 }
    items:
      - { use: mace }
      - { use: chain-mail }
      - { use: shield }
      - { use: mending-prayer }
      - { use: warding-word }
      - { use: dread-whisper }
      - { use: torch }
      - { use: rations }
