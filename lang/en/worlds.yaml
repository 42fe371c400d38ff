FOURFOLD:
  realms:
    pitch: Pools of d20s, Body, Mind and Spirit, Karma, and a count in place of rounds.
  defined:
    pitch: A d20 against a DC, with spell slots, wards and sanctity.
