FOURFOLD:
  reference:
    ruling: "Ruling:"
    rulings: Rulings
    ours: These are ours, and not the Book's. The GM can change any that is a number, a formula or a choice.
    conditions: Other conditions
    ourCondition: What this condition does is ours, and not the Book's.
    default: "Default: {value}."
