_id: dkClimb000000000
_key: "!items!dkClimb000000000"
name: Climb
type: definedSkill
img: systems/fourfold/icons/mountain-climbing.svg
folder: definedSkills000
system:
  slug: climb
  description: >-
    <p>Scaling walls, ropes and cliffs.</p>
  origin: ruling
  stat: strength
