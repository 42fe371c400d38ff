FOURFOLD:
  settings:
    game:
      name: Game
      hint: Which game this world offers. Actors and items of another game are kept and still open, so you can change back.
      unchosen: Ask at the next launch
