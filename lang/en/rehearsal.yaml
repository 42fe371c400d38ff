FOURFOLD:
  encounter:
    outOfTurn: Out of turn.
    secondAction: A second action in this turn.
    outOfReach: "{who} is out of reach: {feet} ft away, and this reaches {reach} ft."
  rehearsal:
    tooManyCreatures: A rehearsal takes at most {limit} creatures.
    tooManyFights: A rehearsal plays at most {limit} fights.
    oneSided: A rehearsal needs at least one character and one foe.
    log:
      title: "{fights} fights rehearsed"
      wins: The characters win {wins}% (±{margin}), in {rounds} rounds on average.
      creature: "{who} falls in {falls}%, and dies in {dies}%."
