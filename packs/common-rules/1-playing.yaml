name: "Every game: cards and rolls"
pages:
  - id: origins
    name: Where a number comes from
    summary: Each number is the sum of its reasons, and each reason is marked with its origin.
    explains:
      - origin.*
      - reason.base
      - reason.typed
      - reason.bounds
      - reason.atLeast
      - rulings.used
    text: |
      <p>Unfold <strong>Reasons</strong> on a card, or click a dotted number on a sheet, and you get the lines that add
      up to it. The first is its base, or what was typed on the sheet. A limit that changed the sum has a line of its
      own.</p>
      <table>
      <thead><tr><th>Mark</th><th>Origin</th></tr></thead>
      <tbody>
      <tr><td>Book</td><td>The game's published text</td></tr>
      <tr><td>Site</td><td>Another page by the same publisher</td></tr>
      <tr><td>Ruling</td><td>Ours, where those two are silent or unclear</td></tr>
      <tr><td>Homebrew</td><td>An item of your own</td></tr>
      <tr><td>Effect</td><td>An Active Effect</td></tr>
      <tr><td>Table</td><td>Something typed or rolled in play</td></tr>
      <tr><td>GM</td><td>An @Page[overrides]{override}</td></tr>
      </tbody>
      </table>
      <p>The GM changes Rulings under <strong>Review the Rulings</strong>, in the system's settings. This reference
      gives their defaults. A card names each changed Ruling that made a difference to it.</p>
  - id: rolls
    name: Rolls and modifiers
    summary: A roll takes its modifiers from the sheet, from traits and conditions, and from its dialog. Meeting the target succeeds.
    explains:
      - reason.given
      - reason.situation
      - reason.rerolled
      - figure.bonus
      - figure.target
      - figure.dice
      - figure.eachDie
    text: |
      <p>Click a stat or an attack for its dialog, which shows the odds as you change it. Shift-click rolls at once.
      What you enter there is listed on the card as the situation, or as given for this roll.</p>
      <p class="ruling">A division rounds down at once, and so does a result. A roll that equals its target succeeds. If a cost cannot be
      paid, the whole action is refused and nothing changes.</p>
      <p class="ruling">A reroll or @Page[fortune]{Luck} can change only a creature's latest roll. The card is then worked
      out again, and keeps the dice that it still needs.</p>
  - id: edges
    name: Advantage and disadvantage
    summary: On a single die, roll two and keep the better or the worse. Having both is the same as having neither.
    explains: [reason.edgesCancel, "ruling:edgesCancel", word.advantage, word.disadvantage]
    text: |
      <p>Where a roll is one die, advantage rolls two and keeps the one that is better for the roller. In a game that
      rolls under, that is the lower. Disadvantage keeps the worse. The card shows the dropped die too.</p>
      <p>Three sources of advantage and one of disadvantage make a plain roll.</p>
  - id: bonuses
    name: Defense and its bonuses
    summary: Defense is what an attack has to meet. Of two bonuses of one kind, usually only the better counts.
    explains: [figure.defense, reason.outdone, "ruling:bonusStacking"]
    text: |
      <p>Each game works out its own Defense, and traits, gear and conditions add to it. A bonus may have a kind. One
      that is beaten by another of its kind stays in the list of reasons, and adds nothing.</p>
  - id: overrides
    name: The GM's last word
    summary: The GM can set, halve or double an amount, force a result, or allow what the rules refuse. The card says so.
    explains: [reason.amount, reason.half, reason.double, reason.forced, reason.anyway, reason.revives, origin.gm]
    text: |
      <p>Every row of a card can be overridden, before or after it is applied.</p>
      <table>
      <thead><tr><th>Control</th><th>Effect</th></tr></thead>
      <tbody>
      <tr><td>=</td><td>Sets the amount, after the target's traits</td></tr>
      <tr><td>½ and ×2</td><td>Halve or double it</td></tr>
      <tr><td>Thumbs</td><td>Force a hit or a miss</td></tr>
      <tr><td>Do it anyway</td><td>Goes ahead with something that was refused</td></tr>
      </tbody>
      </table>
      <p><strong>Apply</strong> works a row out against its target as it is at that moment. <strong>Undo</strong> gives
      back what was really lost, and works out again all that came after it. Only the GM undoes a roll.</p>
  - id: secrets
    name: Hidden reasons
    summary: Players do not see an NPC's Defense, pools or traits. Secret reasons are folded into one line, or left out.
    explains: [reason.hidden, reason.veiled]
    text: |
      <p>Players learn whether they hit, but not an NPC's figures. Its part in a sum is one line, <em>Hidden</em>, so
      that what is shown still adds up. Where even the size is secret, as with @Page[disposition]{disposition}, players
      see the total without it.</p>
      <p>Observer permission on an NPC opens it to that player. The setting <strong>Show NPCs' secrets to
      players</strong> opens them all.</p>
