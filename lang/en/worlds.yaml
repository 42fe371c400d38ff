FOURFOLD:
  settings:
    game:
      name: Game
      hint: Which game this world offers. Actors and items of another game are kept and still open, so you can change back.
      unchosen: Ask at the next launch
      question: Which game does this world play?
      later: You can change this in the settings at any time, and lose nothing.
      play: Play
  realms:
    pitch: Pools of d20s, Body, Mind and Spirit, Karma, and a count in place of rounds.
  defined:
    pitch: A d20 against a DC, with spell slots, wards and sanctity.
