FOURFOLD:
  turns:
    count: Count {count}
    round: Round {round}
    notBegun: Not begun
    group: "{name} × {count}"
    movement: "{name}: movement"
    now: Now
    next: Next
    in: in {ticks}
    out: Out
    hidden: Hidden
    defeated: Defeated
    roll: Roll
    rollFor: Roll initiative for {name}
    initiativeOf: Initiative of {name}
    hide: Hide {name} from the players
    lasts: { start: until a turn starts, end: until a turn ends }
    members: One by one
    reactHint: React
    standHint: Give up movement to stand up
    stand: "{name} stands up"
    handleHint: Give up movement to draw, swap or pick up
    react: "{name} reacts"
    reacted: has reacted this round
    reactsIn: reacts in {ticks}
    handle: "{name} gives up movement to draw, swap or pick up"
    gaveUp: no movement
    keeps: moves {feet} ft
    remove: Remove {name}
    begin: Roll and begin
    endTurn: End turn
    delay: Delay
    delayHint: Let the next one go first, and keep that place
    done: Next
    wait: Wait
    coolDown: Cool down
    ticks: Counts
    moveLater: Move later
    back: Back
    end: End the fight
    event: Event
    addEvent: Add event
    eventIn: Counts until the event
    eventInRounds: Rounds until the event, which comes as that round ends
    eventAfter: in
    until: "{condition} until {until}"
    refusal:
      nobody: Nobody is left to act. Add a combatant, and roll its initiative.
      notBegun: The fight has not begun.
      noPast: There is no earlier step to go back to.
      noWait: Only the one who is up can wait, and for 1 count or more.
      alone: Nobody else is left to go first.
      reacted: Its reaction is still cooling down.
      noMovement: It has no movement to use for that just now.
      gaveUp: It has given up this turn's movement already.
      badEvent: An event needs a name of up to 100 characters, and how long it is until it happens.
      notYours: That is not your turn or your creature.
      movedOn: The tracker had moved on. Look again, and repeat it if it is still wanted.
  figure:
    initiative: Initiative
  word:
    bearer-start: the start of its next turn
    bearer-end: the end of its next turn
    cause-start: the start of its source's next turn
    cause-end: the end of its source's next turn
  field:
    until: Or until
    feet: Feet
    counts: Counts
  ruleKind:
    initiative: Initiative
    handling: Quick hands
    coolDown: Cool-down
  rule:
    initiative:
      sentence: "{value} to initiative, after all else"
    handling:
      sentence: Keeps {feet} ft of its movement when it stands up, or draws, swaps or picks up an item
    coolDown:
      sentence: On the rondel, an action with it cools down for {counts} counts
  ruling:
    initiativeDie:
      name: Initiative
      gap: The Book does not give the roll. It is a die of this many sides, plus Agility. The highest acts at count 0, and each other one as many counts later as it rolled less. Ties go to the higher Agility.
    coolDown:
      name: Cool-down of an action
      gap: The site says that a creature acts about every 10 counts. This is the wait after an action whose item has no cool-down of its own. A count is a second.
    movementDelay:
      name: Movement on the rondel
      gap: The Book counts movement on the rondel, and does not say when. A creature moves with its action, or this many counts later if the GM sets it apart.
    rounds:
      name: Rounds and initiative
      gap: The Book has rounds and gives no order for them. Each creature rolls a d20 and adds Dexterity, and acts once a round from the highest down. Ties go to the higher score. A round is 10 seconds, shared among its turns.
    groupNpcs:
      name: NPCs of one kind
      gap: No source says how a crowd is run. Tokens of one NPC share a roll and an entry.
