name: Powers
pages:
  - id: power-dc
    name: Affinities and the DC
    summary: A power's DC is 10 + its stat + the Affinity's rank + the SP or MP spent.
    explains:
      - affinity.rankIn
      - affinity.field.rank
      - affinity.ranksGained
      - affinity.dc
      - affinity.deals
      - affinity.against
      - affinity.takesHold
    text: |
      <p>A power's DC is 10 + its stat + the Affinity's rank + the SP or MP spent.</p>
      <p>With a stat of 3 and rank 2, a power that you put 4 MP into has DC 19.</p>
      <p class="ruling">An Affinity is an item with a rank, and each power names its Affinity, its stat and its pool. A target saves with d20 + a stat, and may spend points on that. A power paid with MP counts as a spell.</p>
  - id: healing-powers
    name: Healing
    summary: A healing power restores 1d4 for each MP spent, plus the healer's level and Affinity rank.
    explains:
      - ruling:healingLimit
      - affinity.healerLimit
      - affinity.noHealerLimit
      - affinity.heals
    text: |
      <p>A healing power restores 1d4 for each MP spent, plus the healer's level and Affinity rank.</p>
      <p>This is how HP comes back without a long or full rest. Level and rank count once, however much is spent.</p>
      <table>
      <thead><tr><th>MP</th><th>At level 3, rank 2</th></tr></thead>
      <tbody>
      <tr><td>1</td><td>1d4 + 5</td></tr>
      <tr><td>2</td><td>2d4 + 5</td></tr>
      <tr><td>4</td><td>4d4 + 5</td></tr>
      </tbody>
      </table>
      <p>The Book caps healing at the HP that a character has at the time.</p>
      <p class="ruling">We take that to be the healer: one with 6 HP left heals 6 at most. The GM can choose the other reading, in which only the target's maximum is a limit.</p>
  - id: sustaining
    name: Sustained Powers
    summary: A sustained power holds for as long as its user keeps it up.
    explains:
      - ruling:upkeep
      - affinity.sustain.*
      - affinity.word.release
    text: |
      <p>A sustained power holds for as long as its user keeps it up.</p>
      <p>The Book says only that one cannot be used as a @Page[reacting]{reaction}. Press <strong>Let go</strong> on the sheet to end it.</p>
      <p class="ruling">It costs 1 point as each of its user's turns starts, and ends if they cannot pay or cannot act. They must let go of it to rest.</p>
