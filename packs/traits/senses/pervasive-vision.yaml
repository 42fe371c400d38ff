_id: pervasiveVision0
_key: "!items!pervasiveVision0"
name: Pervasive Vision
type: trait
img: systems/fourfold/icons/third-eye.svg
flags:
  fourfold:
    manual: How thick a wall it sees through, and what lies behind.
folder: traitsSenses0000
system:
  slug: pervasive-vision
  description: >-
    <p>Looks through solid matter, which shows as no more than a faint outline, up to a thickness that depends on the
    material. Its other kinds of sight reach through as well.</p>
  origin: book
  parameters:
    - id: wood
      label: Inches of wood or earth
      type: number
      value: 24
    - id: stone
      label: Inches of stone
      type: number
      value: 12
    - id: metal
      label: Inches of metal
      type: number
      value: 3
    - id: lead
      label: Inches of lead
      type: number
      value: 0.5
