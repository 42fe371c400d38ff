FOURFOLD:
  sky:
    open: Sun and roof
    title: "Sun and roof: {scene}"
    ambient: Away from any lamp
    hint: This also follows the scene's darkness level and global illumination. Lights and torches count where they reach.
    eyeless: Sense without eyes
  word:
    open-sky: Open sky
  ruleKind:
    light: Give off light
  rule:
    light:
      sentence: Gives normal light to {bright} ft and dim light to {dim} ft
  field:
    sky-roof: Overhead
    sky-sun: Full sun by day
    rule-bright: Normal light (ft)
    rule-dim: Dim light (ft)
  hint:
    sky-roof: With no windows or underground it is dark, and the scene's global illumination is switched off.
    sky-sun: Only under an open sky.
    sky-magical-darkness: Covers the whole scene. For a patch of it, place a darkness source.
  reason:
    lightHere: "{light} here"
    lightThere: "{light}, {distance} ft away"
  ruling:
    dimFrom:
      name: Darkness level of dim light
      gap: The Book knows no scene's darkness level. From this level on, the light away from any lamp is dim.
    darkFrom:
      name: Darkness level of darkness
      gap: From this level on it is dark away from any lamp, or dim if the scene has global illumination.
    footprint:
      name: Spaces that a creature covers
      gap: Sizes come with no footprint. Anything below Small is half a space across, Small and Medium are one, and each larger size adds one.
