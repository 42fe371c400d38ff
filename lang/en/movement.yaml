FOURFOLD:
  word:
    ground: Ground
    fly: Fly
    swim: Swim
    burrow: Burrow
    swing: Swing
  ruleKind:
    speed: Speed
    speedChange: Change of speed
    footing: Easier ground
    passAllies: Pass through allies
    crawls: Can only crawl
  rule:
    speed:
      feet: "{mode} speed of {value} ft{share}"
      walking: "{mode} speed as its walking speed{share}"
      with: { share: " × {share}" }
      without: { share: "" }
    speedChange:
      sentence: "{mode}{value}{factor}"
      with: { mode: "{mode} speed", value: " {value} ft", factor: " × {factor}" }
      without: { mode: Every speed, value: "", factor: "" }
    footing:
      sentence: Ground is one step easier{terrain}
      with: { terrain: " in this terrain: {terrain}" }
      without: { terrain: "" }
    passAllies:
      sentence: Passes through allies up to {sizes} sizes larger at no extra cost
    crawls:
      sentence: Can only crawl
  blank:
    rule-mode: Every speed
    rule-terrain: Any
  field:
    rule-mode: Way of moving
    rule-share: Share
    rule-factor: Factor
    rule-terrain: Terrain
    rule-sizes: Sizes larger
    speed-value: "Feet (0: as walking)"
    speedChange-value: Feet added
  ruling:
    walkingSpeed:
      name: Walking speed
      gap: Not every creature is given a speed. One with none typed and none from a species or a trait walks this many feet.
    unaidedCost:
      name: Swimming and climbing unaided
      gap: The rules give no rate for a creature with no speed of that kind. It uses its walking speed, and each foot costs this many.
