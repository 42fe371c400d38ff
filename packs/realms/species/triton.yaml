_id: speciesTriton000
_key: "!items!speciesTriton000"
name: Triton
type: realmsSpecies
img: systems/fourfold/icons/triton-head.svg
folder: realmsSpecies000
system:
  slug: triton
  description: >-
    <p>Sea folk who breathe water and air alike.</p>
  origin: ruling
  size: medium
  grants:
    - amphibious
  rules:
    - kind: speed
      mode: ground
      value: 30
