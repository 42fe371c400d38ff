FOURFOLD:
  refusal:
    edited: This card has been edited, and no longer shows what it would do.
    offerTaken: That offer has already been taken.
    blind: That could not be done. The roll was blind, so ask the GM.
  word:
    becomes-stable: Becomes stable
    still-dying: Still dying
  card:
    taken: "{offer}: done"
    givenDice: The GM gave these dice. They were not rolled.
