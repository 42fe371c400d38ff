FOURFOLD:
  field:
    area: Area
    shape: Shape
    only: Catches
  blank:
    shape: No area
    only: Everyone
  word:
    burst: Burst
    cone: Cone
    line: Line
    emanation: Emanation
    allies: Allies
    enemies: Enemies
