name: Dying, Rest and Loot
pages:
  - id: death-saves
    name: Dying and Death Saves
    summary: At 0 HP a character gains a wound, falls unconscious and starts to make death saves.
    explains:
      - ruling:deathSaveDc
      - ruling:deathSaves
      - ruling:npcsDie
      - defined.dying.*
      - defined.word.wounds
      - defined.word.failedDeathSaves
      - defined.word.passedDeathSaves
      - condition:dying
      - wards.regenerates
      - word.regeneration
      - ruling:regeneration
      - word.deathSave
    text: |
      <p>At 0 HP a character gains a wound, falls unconscious and starts to make death saves.</p>
      <p>Regaining HP wakes it. Its failed death saves stay until @Page[rest-period]{rest} removes them. The Book gives wounds no effect, so the sheet only counts them.</p>
      <p class="ruling">A death save is a plain d20 against 10, as the turn starts. Three failures kill, and three successes make it stable, as does an ally's Heal check against 10. Damage at 0 HP counts as a failure. An NPC simply dies at 0 HP.</p>
      <h2>Regeneration</h2>
      <p>A regenerating creature gets its listed HP back every round, which can stabilize it. Unless its entry says more, wounds and injuries remain, and so does any disease, curse or other affliction.</p>
  - id: rest-period
    name: Rest Period
    summary: Six hours of rest restore Hit Dice × Constitution modifier in HP, and everything that is counted by the day.
    explains:
      - figure.watch
      - ruling:restPeriod
      - ruling:goodCare
      - ruling:goodCareFactor
      - ruling:greatCare
      - ruling:greatCareFactor
      - ruling:bestCare
      - ruling:bestCareFactor
      - defined.rest.*
      - defined.field.healCheck
      - defined.word.long-rest
    text: |
      <p>Six hours of rest restore Hit Dice × Constitution modifier in HP, and everything that is counted by the day.</p>
      <p>The time can go to sleep, meditation, preparing spells or anything as calm. It brings:</p>
      <ul>
      <li>HP equal to Hit Dice × Constitution modifier, for one who slept or meditated</li>
      <li>a recovery pool for @Page[attribute-damage]{attribute damage}</li>
      <li>spell slots, and the daily uses of abilities and items</li>
      <li>one failed death save removed, or two with a Heal check of 25 or more</li>
      </ul>
      <p>A Heal check during the rest multiplies both the HP and the pool, rounded down. The multipliers are the site's.</p>
      <table>
      <thead><tr><th>Heal check</th><th>Multiplier</th></tr></thead>
      <tbody>
      <tr><td>Under 15</td><td>× 1</td></tr>
      <tr><td>15 to 25</td><td>× 1.5</td></tr>
      <tr><td>26 to 30</td><td>× 2</td></tr>
      <tr><td>Over 30</td><td>× 3</td></tr>
      </tbody>
      </table>
      <p class="ruling">The site's table skips 15, so we placed it. A rest never costs HP, and a stable creature wakes from it with at least 1.</p>
  - id: quick-gold-value
    name: Quick Gold Value
    summary: In place of itemized loot, the party can split a tenth of its worth in gold.
    explains:
      - defined.loot.*
      - defined.field.adjustment
      - defined.word.loot
      - defined.word.money
    text: |
      <p>In place of itemized loot, the party can split a tenth of its worth in gold.</p>
      <p>This shortcut (QGV) spares the table from identifying and tracking every item. The Definition Master may raise or lower the sum to suit the way that the encounter played out.</p>
      <p>Loot worth 2,400 gp gives 240 gp, or 60 gp each for a party of four.</p>
