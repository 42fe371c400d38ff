name: Characters
color: "#24527a"
note: This sample is Fourfold’s own, and no part of Affinity as published.
creatures:
  emberkin:
    name: Emberkin
    img: systems/fourfold/icons/swordwoman.svg
    description: >-
      A sword and a temper. Every point of MP makes Flame Lash both hotter and harder to dodge.
    level: 3
    stats: { agility: 2, might: 1, endurance: 1, intellect: 3, presence: 2 }
    pools: { hp: { max: 24 }, sp: { max: 8 }, mp: { max: 12 } }
    items:
      - { use: sword }
      - { use: leathers }
      - { use: flame, rank: 2 }
      - { use: life }
      - { use: stone }
      - { use: flame-lash }
      - { use: backdraft }
      - { use: mend }
      - { use: granite-skin }

  ironhand:
    name: Ironhand
    img: systems/fourfold/icons/visored-helm.svg
    description: >-
      Stands in front and spends SP freely: on a swing, on Leg Sweep, or to turn a hit aside.
    level: 3
    stats: { agility: 1, might: 4, endurance: 3, intellect: 0, presence: 1 }
    pools: { hp: { max: 32 }, sp: { max: 12 }, mp: { max: 4 } }
    items:
      - { use: sword }
      - { use: mail }
      - { use: shield }
      - { use: steel, rank: 3 }
      - { use: stone }
      - { use: leg-sweep }
      - { use: granite-skin }

  frost-archer:
    name: Frost Archer
    img: systems/fourfold/icons/hooded-assassin.svg
    description: >-
      Holds one foe in Rime Grip and shoots the others. The grip costs a point every turn.
    level: 3
    stats: { agility: 4, might: 1, endurance: 1, intellect: 2, presence: 1 }
    pools: { hp: { max: 22 }, sp: { max: 10 }, mp: { max: 10 } }
    items:
      - { use: bow }
      - { use: dagger }
      - { use: leathers }
      - { use: frost, rank: 3 }
      - { use: steel }
      - { use: rime-grip }
      - { use: leg-sweep }
      - { use: climbing }

  lifewarden:
    name: Lifewarden
    img: systems/fourfold/icons/sun-priest.svg
    description: >-
      Heals no more than the HP that they have left, so keep this one out of harm’s way.
    level: 3
    stats: { agility: 1, might: 1, endurance: 2, intellect: 1, presence: 4 }
    pools: { hp: { max: 26 }, sp: { max: 6 }, mp: { max: 14 } }
    items:
      - { use: staff }
      - { use: leathers }
      - { use: life, rank: 3 }
      - { use: flame }
      - { use: mend }
      - { use: cinder-fan }
