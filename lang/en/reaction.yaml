FOURFOLD:
  reaction:
    spent: Reaction spent
    lost: Loses its reaction
    none: "{who} has no reaction left until the tracker moves on."
