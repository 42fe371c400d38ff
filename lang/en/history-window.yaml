FOURFOLD:
  tab:
    history: History
  historyWindow:
    title: History
    creature: Creature
    everyone: Everyone
    kind: Kind
    everything: Everything
    numbered: "{name} ({number})"
    kinds:
      attack: Attacks
      magic: Spells and powers
      roll: Checks and other actions
      health: Damage and healing
      condition: Conditions
      rest: Rests
      advancement: Awards and levels
      money: Money and purchases
      item: Items and traits
      edit: Edits
      turn: Turns
      time: Time passing
      undo: Undos
    empty: Nothing has happened yet.
    noMatch: Nothing matches these filters.
    range: "{first}–{last} of {count}"
    newer: Newer
    older: Older
    bringBack: Bring back
    askBringBack: Ask to bring back
    rewind: Rewind to here
    button: "{action}: {line}"
    preview:
      undone: Taken back
      restored: Brought back
      part: What was later applied or changed of “{what}”
      clock: The clock goes to {time}.
    rewinding:
      title: Rewind
      question: Go back to just after “{what}”? The rewind gets a line of its own, so you can undo it.
      yes: Rewind
      no: Leave it
    restoring:
      title: Bring back
      question: More was undone in the same step. Bring all of it back?
      yes: Bring it all back
      no: Leave it
  recap:
    title: Write a recap
    hint: Every player can read the new journal entry. Secrets are left out, and so is all that was undone.
    name: Name
    defaultName: "Recap: {time}"
    from: From
    to: To
    option: "{time} · {title}"
    write: Write it
    noHistory: There is nothing to write about yet.
    empty: Nobody fought, fell, found or learned anything.
    fights: Fights
    fight: "{time} ({rounds})"
    round: 1 round
    rounds: "{count} rounds"
    fought: "Who fought: {names}"
    fell: "Who fell: {names}"
    several: "{name} ×{count}"
    unnamed: others whose names are not known
    fallen: Who fell outside a fight
    loot: Loot and purchases
    awards: Awards and levels
    withDetails: "{title} ({details})"
