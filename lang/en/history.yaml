FOURFOLD:
  history:
    restedOn: "These could not have happened without it: {later}. They can only be undone together."
    changedSince: What it changed is no longer as it found it.
    otherDice: It would need other dice than those that fell.
    offerGone: The button that it answered is no longer on its card.
    outside: A macro or a module has changed this on {who} since, and that change would be lost.
    editGone: What you edited has been deleted.
