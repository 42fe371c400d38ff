name: Unique Stats
pages:
  - id: unique-stats
    name: Rolling a Unique Stat
    summary: Six further stats shape the world around a character. All but Luck are rolled once for each long rest.
    explains:
      - fortune.*
      - ruling:fortuneStart
      - ruling:fortuneEdge
    text: |
      <p>Six further stats shape the world around a character. All but Luck are rolled once for each long rest.</p>
      <p>They are @Page[spending-luck]{Luck}, @Page[animal]{Animal}, @Page[random-event]{Random Event Chance}, @Page[guardian]{Guardian}, @Page[worldsway]{Worldsway} and @Page[standing-last]{Last Stand}, on the sheet's Fortune tab.</p>
      <p>Every new level gives one point to put into any of them. Points take a stat as far as 20, and only traits and magic items take it further.</p>
      <table>
      <thead><tr><th>Difficulty</th><th>Roll</th><th>Succeeds when</th></tr></thead>
      <tbody>
      <tr><td>Easy</td><td>1d20</td><td>It is at or under the stat</td></tr>
      <tr><td>Medium</td><td>2d20</td><td>Both are</td></tr>
      <tr><td>Hard</td><td>3d20</td><td>All three are</td></tr>
      <tr><td>Nearly impossible</td><td>1d100</td><td>It is at or under the stat</td></tr>
      </tbody>
      </table>
      <p class="ruling">Each starts at 0.</p>
  - id: spending-luck
    name: Luck
    summary: Each point of Luck moves one of your own dice up or down by 1.
    explains:
      - word.luck
      - fortune.nudged
      - fortune.cost
      - ruling:nudgedDie
    text: |
      <p>Each point of Luck moves one of your own dice up or down by 1.</p>
      <p>You have as many points as your score, and a long rest brings them back. An attack that fell 2 short becomes a hit for 2 Luck. The card offers it when your points would be enough.</p>
      <p class="ruling">Only your latest roll can be moved. A die stays within its faces, and a moved die is never a natural 1 or 20.</p>
  - id: animal
    name: Animal
    summary: Your bond with beasts and the wild. At 5 you can tame a pet.
    explains:
      - word.animal
      - fortune.animal.*
    text: |
      <p>Your bond with beasts and the wild. At 5 you can tame a pet.</p>
      <table>
      <thead><tr><th>Score</th><th>Allows</th></tr></thead>
      <tbody>
      <tr><td>5</td><td>Taming a pet</td></tr>
      <tr><td>10</td><td>A pet that can be upgraded</td></tr>
      </tbody>
      </table>
      <p>The higher the score, the friendlier wild creatures are, save those that are hostile by nature. A wolf pack might hold back from you, or even take your side.</p>
  - id: random-event
    name: Random Event Chance
    summary: The GM rolls it when a character could do with a twist of fate.
    explains:
      - word.randomEvent
      - fortune.randomEvent.*
    text: |
      <p>The GM rolls it when a character could do with a twist of fate.</p>
      <p>Success can bring a happy accident, and failure can make matters worse. A fire bell might cut short an awkward interrogation, a rotten floor might give way under the executioner, or a servant might open the very door that you failed to pick.</p>
  - id: guardian
    name: Guardian
    summary: In danger, ask for help from a god or an unseen protector, once for each long rest.
    explains:
      - word.guardian
      - fortune.guardian.*
    text: |
      <p>In danger, ask for help from a god or an unseen protector, once for each long rest.</p>
      <p>It takes a score of 1 or more. Press <strong>Ask the GM</strong>, who picks the @Page[unique-stats]{difficulty} and rolls.</p>
      <p>On a success something comes between you and harm: a stranger, a freak of nature, a gust that turns the arrow. A low score might bring one helpful villager, and a high one can turn a battle.</p>
  - id: worldsway
    name: Worldsway
    summary: The GM rolls it when a player wishes for something aloud, and the world may lean that way.
    explains:
      - word.worldsway
      - fortune.worldsway.*
    text: |
      <p>The GM rolls it when a player wishes for something aloud, and the world may lean that way.</p>
      <ul>
      <li><strong>Success.</strong> The wish becomes possible, if it is plausible, though not at once. Wish for a boat, and one may lie hidden in the reeds. Wish for help, and it may be on the road.</li>
      <li><strong>Failure.</strong> The world may take the words the wrong way, and make a danger of them.</li>
      </ul>
      <p>Idle wishes count too. Wish a companion a cold bath, and the bridge may give way beneath them.</p>
  - id: standing-last
    name: Last Stand
    summary: Each point keeps a character acting for one more round, and one HP further below 0.
    explains:
      - word.lastStand
      - fortune.stand.*
      - fortune.lastStand.*
      - condition:last-stand
      - ruling:lastStand
    text: |
      <p>Each point keeps a character acting for one more round, and one HP further below 0.</p>
      <table>
      <thead><tr><th>Score</th><th>Survives down to</th><th>For</th></tr></thead>
      <tbody>
      <tr><td>1</td><td>−1 HP</td><td>1 round</td></tr>
      <tr><td>5</td><td>−5 HP</td><td>5 rounds</td></tr>
      <tr><td>10</td><td>−10 HP</td><td>10 rounds</td></tr>
      <tr><td>20</td><td>−20 HP</td><td>20 rounds</td></tr>
      <tr><td>Over 20</td><td>As far as the item or trait adds</td><td>As many rounds</td></tr>
      </tbody>
      </table>
      <p>The character acts as usual meanwhile. Healing above 0 HP ends the stand, and if the rounds run out first, it dies. If the fight ends with it still unhealed, it collapses, and lives only by passing a @Page[hit-points]{death save}.</p>
      <p class="ruling">It works once for each long rest. A round is counted as each of its own turns ends. Below its limit the stand fails, and the character is dying.</p>
