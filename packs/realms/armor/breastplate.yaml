_id: breastplate00000
_key: "!items!breastplate00000"
name: Breastplate
type: realmsArmor
img: systems/fourfold/icons/breastplate.svg
folder: realmsArmor00000
system:
  slug: breastplate
  description: >-
    <p>One shaped plate over the chest.</p>
  origin: book
  base: 14
  share: half
  madeOf: iron
  price: 400
  pounds: 25
  rules:
    - kind: defense
      value: 1
      if: [edged]
    - kind: reduction
      value: 1
      types: [piercing]
