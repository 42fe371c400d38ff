name: "Every game: extras"
pages:
  - id: wards
    name: Wards, temporary HP and regeneration
    summary: Damage meets wards, the oldest first, then temporary HP, then health.
    explains: [wards.*, word.ward, word.tempHp, "ruling:higherTempHp", "ruling:regeneration"]
    text: |
      <p>This extra is from Defined Gaming. Any game can borrow it under <strong>Choose the game</strong>.</p>
      <table>
      <thead><tr><th>What</th><th>Rule</th></tr></thead>
      <tbody>
      <tr><td>Personal ward</td><td>Soaks damage until it collapses. Its loss is not damage to the creature.</td></tr>
      <tr><td>Shared ward</td><td>One pool for several creatures. It pays for the nearest first.</td></tr>
      <tr><td>Regenerative ward</td><td>Refills as its maker's turn starts, even from nothing.</td></tr>
      <tr><td>Temporary HP</td><td>Go before health, and losing them is damage. Objects and undead get none.</td></tr>
      <tr><td>Regeneration</td><td>Heals as the creature's turn starts.</td></tr>
      </tbody>
      </table>
  - id: sanctity
    name: Sanctity
    summary: A Holy or Unholy creature ignores harm of its own kind, and help of the other. On the Unsanctified, both at once cancel.
    explains: [sanctity.*, "ruling:sanctityAtOnce"]
    text: |
      <p>This extra is from Defined Gaming. Set a creature's sanctity under <strong>Details</strong>. Healing, wards
      and temporary HP are help.</p>
      <table>
      <thead><tr><th>Creature</th><th>Holy harm</th><th>Holy help</th><th>Unholy harm</th><th>Unholy help</th><th>Both at once</th></tr></thead>
      <tbody>
      <tr><td>Holy</td><td>Immune</td><td>Works</td><td>Works</td><td>Immune</td><td>One works</td></tr>
      <tr><td>Unholy</td><td>Works</td><td>Immune</td><td>Immune</td><td>Works</td><td>One works</td></tr>
      <tr><td>Unsanctified</td><td>Works</td><td>Works</td><td>Works</td><td>Works</td><td>They cancel</td></tr>
      </tbody>
      </table>
  - id: disposition
    name: Disposition
    summary: How an NPC feels about you is added to social rolls against it. Players do not see by how much.
    explains: [disposition.*]
    text: |
      <p>This extra is from Defined Gaming. It counts on a social skill, and on any roll with <strong>Social</strong>
      ticked.</p>
      <table>
      <thead><tr><th>Disposition</th><th>Modifier</th></tr></thead>
      <tbody>
      <tr><td>Hostile</td><td>−50</td></tr>
      <tr><td>Hateful</td><td>−15</td></tr>
      <tr><td>Dislike</td><td>−10</td></tr>
      <tr><td>Apprehensive</td><td>−5</td></tr>
      <tr><td>Neutral</td><td>0</td></tr>
      <tr><td>Warmly</td><td>+5</td></tr>
      <tr><td>Liked</td><td>+10</td></tr>
      <tr><td>Respectful</td><td>+15</td></tr>
      <tr><td>Adoring</td><td>+50</td></tr>
      </tbody>
      </table>
  - id: fortune
    name: Fortune
    summary: Six unique stats, raised by a point each level. Luck moves your dice, and the others are rolled under.
    explains:
      [
        fortune.*,
        word.luck,
        word.animal,
        word.guardian,
        word.randomEvent,
        word.worldsway,
        word.lastStand,
        "ruling:fortuneStart",
        "ruling:fortuneEdge",
        "ruling:nudgedDie",
        "ruling:lastStand",
      ]
    text: |
      <p>This extra is from Vorrengarde. Each level gained gives one point to put into a stat, up to 20.</p>
      <table>
      <thead><tr><th>Stat</th><th>Use</th></tr></thead>
      <tbody>
      <tr><td>Luck</td><td>Each point spent moves one of your dice by 1. A long rest brings the points back.</td></tr>
      <tr><td>Animal</td><td>The player rolls it. At 5 you may tame a pet, and at 10 one that can be upgraded.</td></tr>
      <tr><td>Guardian</td><td>The player asks for help, and the GM rolls.</td></tr>
      <tr><td>Random Event, Worldsway</td><td>The GM rolls them, usually in secret.</td></tr>
      <tr><td>Last Stand</td><td>With a score of 5, a creature between 0 and −5 health fights on for 5 rounds.</td></tr>
      </tbody>
      </table>
      <p>Each stat but Luck is rolled once between long rests, and every die must be at or under the score: 1d20 if it
      is easy, 2d20 if medium, 3d20 if hard, and 1d100 if nearly impossible.</p>
