FOURFOLD:
  refusal:
    edited: This card has been edited, and no longer shows what it would do.
    offerTaken: That button has already been used.
    blind: That could not be done. The roll was blind, so ask the GM.
  word:
    becomes-stable: Becomes stable
    still-dying: Still dying
  card:
    taken: "{offer}: done"
    awaited: "{offer}: not yet made"
    story:
      swings: "{who} attacks"
      attacks: "{who} attacks {target}"
      hits: "{who} hits {target}"
      hitsFor: "{who} hits {target} for {amount}"
      misses: "{who} misses {target}"
      damage: "{target} is hit for {amount}"
      heals: "{who} heals {target} for {amount}"
      healed: "{target} is healed for {amount}"
      saves: "{target} makes the save"
      failsSave: "{target} fails the save"
      typed: "{total} {types}"
      untyped: "{total} damage"
    overruled:
      success: You made it succeed
      failure: You made it fail
      half: You halved it
      double: You doubled it
      amount: You set it to {amount}
    givenDice: The GM gave these dice. They were not rolled.
