FOURFOLD:
  history:
    restedOn: "These could not have happened without it: {later}. They can only be undone together."
    changedSince: What it changed is no longer as it found it.
    otherDice: It would need other dice than those that fell.
    offerGone: The button that it answered is no longer on its card.
    outside: A macro or a module has changed this on {who} since, and that change would be lost.
    editGone: What you edited has been deleted.
    journal: Fourfold's history
    by: "{who}: {what}"
    damaged: "These entries of the history are damaged, and are skipped: {numbers}. What they changed stays as it is."
    damagedFight: The fight {id} is damaged, and is skipped. Begin a new one.
    askGm: Only the GM can undo that, or what rests on it.
    asks: "Please undo this: {what}"
    asked: The GM has been asked to undo it.
    undid: Undid “{what}”
    unapplied: Took off what was applied of “{what}”
    redid: Took back “{what}”
    rewound: Rewound to “{what}”
    together:
      title: Later actions rest on this
      question: These could not have happened otherwise. Undo them too?
      yes: Undo them too
      no: Leave it
    set: set {what} to {to}
    edited: changed {what}
    onItem: "{label} of {item}"
    described: changed the description or picture of {name}
    gained: gained {item}
    lost: lost {item}
    equipped: equipped {item}
    unequipped: put away {item}
    switchedOn: switched on {item}
    switchedOff: switched off {item}
    crafted: made {item}
    built: finished the builder
    refreshed: "Refreshed traits: {count}"
    initiativeSet: Initiative set to {to}
    initiativeCleared: Initiative cleared
    fightEnded: The fight ended
    move:
      next: "{when}: {who} up"
      resume: "{when}: {who} up"
      wait: "A turn was delayed. {when}: {who} up"
      handle: "{who}: gave up moving this turn"
      movement: "{who}: will move later"
      event: "Set a timer: {name}"
      remove: Took a timer or a movement off the tracker
      swap: "{who}: agreed to swap turns"
      unswap: "{who}: called off a swap"
  card:
    askUndo: Ask to undo
    takeBack: Take back this whole card
    takenBack: This was undone.
    undone: Undone
  turns:
    refusal:
      rolled: That initiative has been rolled already.
