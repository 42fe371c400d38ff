name: NPCs, from weak to fierce
color: "#7a2e2a"
npc: true
note: This sample is Fourfold’s own, and no part of Defined Gaming as published.
creatures:
  carrion-bat:
    name: Carrion Bat
    img: systems/fourfold/icons/evil-bat.svg
    description: >-
      It hunts by ear, so darkness hides nobody from it.
    level: 1
    size: very-small
    stats: { strength: 6, dexterity: 15, constitution: 10, intelligence: 2, wisdom: 12, charisma: 4 }
    pools: { hp: { max: 5 } }
    speeds: { ground: 5 }
    items:
      - { use: bite, dice: 1d4 }
      - { use: natural-flyer, speed: 40 }
      - { use: echolocation }
      - { use: sunlight-sensitivity }

  raider:
    name: Raider
    img: systems/fourfold/icons/goblin-head.svg
    description: >-
      It shoots from the dark, and draws its sword only when cornered.
    level: 2
    size: small
    stats: { dexterity: 14 }
    pools: { hp: { max: 11 } }
    baseAttack: 1
    items:
      - { use: shortsword }
      - { use: shortbow }
      - { use: darkvision }

  bog-lurker:
    name: Bog Lurker
    img: systems/fourfold/icons/lizardman.svg
    description: >-
      It waits under the water with only its eyes showing, and drags its catch back in.
    level: 4
    stats: { strength: 16, dexterity: 12, constitution: 14, intelligence: 7, wisdom: 12, charisma: 8 }
    pools: { hp: { max: 32 } }
    baseAttack: 3
    baseSaves: { ego: 1, fortitude: 4, reflex: 1, will: 1 }
    armorClass: { natural: 4 }
    items:
      - { use: bite }
      - { use: tail }
      - { use: amphibious }
      - { use: slippery }
      - { use: terrain-adaptation, terrain: swamp }
      - { use: poison-damage }

  brute:
    name: Brute
    img: systems/fourfold/icons/troll.svg
    description: >-
      Hired muscle with a long reach and a weak will.
    level: 6
    size: large
    stats: { strength: 20, dexterity: 8, constitution: 16, intelligence: 6 }
    pools: { hp: { max: 55 } }
    baseAttack: 4
    armorClass: { natural: 5 }
    items:
      - { use: club, dice: 1d10, twoHanded: true }
      - { use: darkvision }

  grave-caller:
    name: Grave Caller
    img: systems/fourfold/icons/crowned-skull.svg
    description: >-
      A dead sorcerer who feeds on what it casts. Blunt weapons get through to the bone.
    level: 8
    tags: [undead]
    stats: { strength: 10, dexterity: 14, constitution: 10, intelligence: 18, wisdom: 14, charisma: 16 }
    pools: { hp: { max: 60 } }
    baseAttack: 4
    baseSaves: { ego: 4, fortitude: 2, reflex: 2, will: 6 }
    armorClass: { natural: 3 }
    reductions: [5/blunt]
    pma: intelligence
    spellProficiency: 1
    slots: [4, 3, 2, 1]
    items:
      - { use: quarterstaff }
      - { use: crawling-skin }
      - { use: looming-shade }
      - { use: thaumic-pulse }
      - { use: counterspell }
      - { use: orb-of-energy }
      - { use: necrotic-damage, grade: absorption }
      - { use: poison-damage, grade: immunity }
      - { use: spirit-sight }
      - { use: sleepless }
      - { use: anaerobic }

  storm-wyrm:
    name: Storm Wyrm
    img: systems/fourfold/icons/sea-dragon.svg
    description: >-
      It rides in with the thunder. Only magic bites deep, and lightning does nothing at all.
    level: 12
    size: very-large
    stats: { strength: 24, dexterity: 12, constitution: 20, intelligence: 14, wisdom: 14, charisma: 16 }
    pools: { hp: { max: 150 } }
    baseAttack: 11
    baseSaves: { ego: 6, fortitude: 8, reflex: 6, will: 6 }
    armorClass: { natural: 11 }
    reductions: [5/magic]
    items:
      - { use: bite, dice: 2d8 }
      - { use: claw, dice: 2d6 }
      - { use: tail, dice: 2d6 }
      - {
          use: innate-magic,
          name: Thunderbolt,
          damage: 8d6,
          type: lightning,
          save: reflex,
          target: 19,
          half: true,
          uses: 3,
        }
      - { use: natural-flyer, speed: 80 }
      - { use: blindsight }
      - { use: lightning-damage, grade: immunity }
