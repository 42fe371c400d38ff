_id: galea00000000000
_key: "!items!galea00000000000"
name: Galea
type: realmsHelmet
img: systems/fourfold/icons/centurion-helmet.svg
folder: realmsShields000
system:
  slug: galea
  description: >-
    <p>A helmet. It adds no Defense, and helps on saves against being stunned.</p>
  origin: site
  price: 50
  pounds: 3
  rules:
    - kind: modifier
      value: 3
      if: [save, stunned]
    - kind: modifier
      value: -1
      if: [awareness]
