FOURFOLD:
  word:
    sanctity: Sanctity
    holy: Holy
    unholy: Unholy
    unsanctified: Unsanctified
    helpful: Helpful
  sanctity:
    harm: "{own}: immune to {side} harm"
    help: "{own}: immune to {side} help"
    negated: The Holy and the Unholy version negate each other
  ruling:
    sanctityAtOnce:
      name: Holy and Unholy at once
      gap: The Book does not say when two effects come at the same time. Damage or healing does when one card has both tags. A condition also does when it meets its other version, and then both end.
