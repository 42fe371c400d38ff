FOURFOLD:
  selfCheck:
    title: Fourfold self-check
    open: Check this install
    hint: Tries Fourfold in this world for under a minute, and gives a report to paste into a bug report.
    intro: >-
      This plays a little with temporary actors on a scene of its own, and then removes them. Your own actors, scene,
      fight and clock are left alone. Sheets will flash open and shut.
    start: Start
    again: Run again
    report: Report
    copy: Copy the report
    copied: The report is on the clipboard.
    allPassed: All {all} steps passed.
    somePassed: "{passed} of {all} steps passed."
    about: |
      Fourfold {system} on Foundry {foundry}
      Browser: {browser}
      Options: {options}
      Modules: {modules}
    state:
      waiting: Waiting
      running: Running
      passed: Passed
      failed: Failed
      skipped: Skipped
    step:
      makeActors: Make an actor and an item of each type
      importHero: Import a sample character
      dropTrait: Drop a trait on a sheet
      openSheets: Open each sheet
      placeTokens: Place a linked and an unlinked token
      apply: Apply damage from a card
      undo: Undo it
      roll: Roll a check and an attack
      markCondition: Show and clear a condition’s icon
      takeTurn: Start a fight and end a turn
      sweep: Remove all that was made
    fault:
      notMade: Foundry or a module refused to create the document.
      emptyPack: The compendium {pack} is missing or empty.
      notDrawn: Fourfold did not draw {what}.
      noWords: "{what} has no words for {key}."
      noStyles: Fourfold’s style sheet is not loaded.
      noDrop: The trait did not arrive.
      links: A character’s token should be linked, and an NPC’s should not.
      noButton: The card has no {action} button.
      noDice: The card carries no dice.
      notApplied: The token did not lose what the card said.
      baseHurt: The damage reached the actor in the sidebar.
      notUndone: The token did not get back what it lost.
      noIcon: The token’s icon did not follow its condition.
      noTurn: The fight did not move on.
      late: It ran out of time.
      left: "These could not be deleted: {names}."
