FOURFOLD:
  time:
    passes: "Time passes: {duration}"
    noGm: Only a GM's client can move game time, and no GM is online. You can rest without moving the clock.
