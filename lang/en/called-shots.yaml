FOURFOLD:
  word:
    attacked: Being attacked
    roll: A roll
    opportunity: Opportunity attack
    charge: Charge
    run: Run
    minus-two: −2
    calledShot: Called shot
    called-shot: Called shot
    set-up: Set up
    soft-spot: Soft spot
    plain-shot: Normal
    small-spot: Small or fast
    tiny-spot: Tiny or covered
    heavy-armor: Heavy armor
    helmet: Helmet
    fearless: Fearless
  blank:
    attack-stat: No called shot
    attack-difficulty: As usual
    cast-stat: No called shot
    cast-difficulty: As usual
  field:
    calledShot-stat: With
    calledShot-difficulty: Difficulty
  shot:
    title: "Called shot: {stat}"
    odds: A hit, and then {mark} or under ({chance}%)
    against: "Against: {guard}"
    unrolled: No hit
    noStat: Pick a stat for the called shot, or leave the rest of it blank.
    oneTarget: A called shot has one target.
    offer: "{name}: {gist}"
    instead: "Instead: {way}"
    again: Pick another effect
    outOfUse: "Out of use: {item}"
    keepFocus: Save to keep concentrating
    breakFree: Break free ({stat})
    catchBreath: Catch breath (a turn)
    isNot: "{who} is not {condition}."
    name:
      sunder: Sunder Gear
      break-stance: Break Stance
      rend: Rend
      disarm: Disarm
      hamstring: Hamstring
      pin: Pin
      stagger: Stagger
      winded: Winded
      rattle-focus: Rattle Focus
      armor-gap: Armor Gap
      mechanism-kill: Mechanism Kill
      precision-overload: Precision Overload
      break-concentration: Break Concentration
      expose-opening: Expose Opening
      sensory-flash: Sensory Flash
      demoralize: Demoralize
      force-choice: Force a Choice
      command-presence: Command Presence
      extra-damage: Extra damage
    gist:
      sunder: break an item
      break-stance: floor or shove it
      rend: more damage per die
      disarm: no weapon for 1d3 rounds
      hamstring: slow it for 1d3 rounds
      pin: fix it to the spot
      stagger: spoil its next turn
      winded: no reacting or running
      rattle-focus: test its concentration
      armor-gap: get past its armor
      mechanism-kill: jam it for 1d3 rounds
      precision-overload: a stronger spell
      break-concentration: force a save
      expose-opening: +2 to the next attack
      sensory-flash: blind, deafen or confuse
      demoralize: leave it Shaken
      force-choice: its weapon or its guard
      command-presence: cow a lesser foe
      extra-damage: in place of an effect
    option:
      other-gear: something else
      crack: its plate only cracks
      prone: knock it prone
      shove: shove it 5 to 10 ft
      mechanism: a mechanism
      die: one more die
      save: −2 on its next save
      blind: blind it
      deaf: deafen it
      confused: confuse it
      keep: keep the weapon
      drop: drop {item}
      hold: hold position
      back-off: back off 10 ft
    note:
      shove: Move it 5 to 10 ft away. It loses its reaction.
      unfocused: It was not concentrating.
      die: The spell rolls one more die.
      minions: A minion may withdraw at once.
      hold: If it is a lesser foe, it holds its position.
      back-off: If it is a lesser foe, move it 10 ft back.
  ruling:
    shotEffects:
      name: Called shots
      gap: >-
        The Book leaves these open. A called shot has one target, and a spell that works counts as a hit. A physical
        check is one of Strength, Dexterity or Constitution. Both saves for concentration are of Constitution. A held position lasts until the target's next turn ends.
        Armor Gap adds its points to the damage where there is no damage reduction to ignore.
    shotDice:
      name: A called shot's extra damage
      gap: The Book lets the GM give extra damage in place of an effect, and no amount. It is this many weapon dice.
    armorGap:
      name: Armor Gap
      gap: The Book has it ignore 2 or 3 points, as suits the setting.
    hamstringFeet:
      name: Hamstrung movement
      gap: The Book takes 2 from movement, and names no unit. We read two squares, so every speed loses this many feet.
    shotPenalty:
      name: Stagger, and Force a Choice
      gap: The Book gives each of them either −2 or disadvantage.
