FOURFOLD:
  party:
    title: Party
    everyone: Everyone
    senses: Senses
    sense: "{sense} {feet} ft"
    uses: Uses
    left: "{left}/{max}"
    nobody: Tick at least one character first.
  request:
    what: What to ask for
    open: Ask the players…
    ask: Ask
    kind: { check: Checks, save: Saves, rest: Rests }
    mode: { open: Openly, secret: In secret }
    secret: Secret
    modifier: Modifier {by}
    about: About {who}
    onlyChecks: only a check can be about a creature
    rest: Rest
    forAll: Answer for all who have not
    tally: "Successes: {passed} of {all}"
    status: { waiting: Waiting, away: Player away, answered: Answered, gone: No longer here }
