_id: brigandineArmor0
_key: "!items!brigandineArmor0"
name: Brigandine Armor
type: realmsArmor
img: systems/fourfold/icons/armor-cuisses.svg
folder: realmsArmor00000
system:
  slug: brigandine-armor
  description: >-
    <p>Small plates riveted inside a coat.</p>
  origin: book
  base: 11
  share: all
  madeOf: iron
  price: 200
  pounds: 15
  rules:
    - kind: defense
      value: 1
      if: [edged]
