name: Conditions in Defined Gaming
pages:
  - id: concealment
    name: Concealment
    summary: "Hits on a concealed creature may miss after all: 20% of them for partial concealment, and 50% for full."
    explains:
      - condition:partial-concealment
      - condition:full-concealment
      - ruling:gloomConceals
      - defined.attack.unseen
      - defined.attack.dim
      - defined.attack.dark
      - figure.missChance
      - attack.concealed
    text: |
      <p>Hits on a concealed creature may miss after all: 20% of them for partial concealment, and 50% for full.</p>
      <table>
      <thead><tr><th>Concealment</th><th>Partial</th><th>Full</th></tr></thead>
      <tbody>
      <tr><td>Others know its square</td><td>Yes</td><td>No</td></tr>
      <tr><td>Miss chance</td><td>20%</td><td>50%</td></tr>
      <tr><td>AC against ranged attacks</td><td>+2, circumstance</td><td>No change</td></tr>
      <tr><td>Its melee targets are @Page[flat-footed]{flat-footed}</td><td>No</td><td>Yes</td></tr>
      </tbody>
      </table>
      <p>An invisible creature has full concealment.</p>
      <p class="ruling">A d100 is rolled after a hit, and misses at or under the chance. Dim light is partial and darkness is full, unless a sense sees through it.</p>
  - id: flat-footed
    name: Flat-footed
    summary: A creature caught unready loses what Dexterity, dodge, insight and parry add to its AC.
    explains:
      - condition:flat-footed
      - defined.denied.flatFooted
      - defined.attack.caught
      - defined.ac.flat-footed
    text: |
      <p>A creature caught unready loses what Dexterity, dodge, insight and parry add to its AC.</p>
      <p>Only bonuses go: a Dexterity penalty still lowers @Page[armor-class]{AC}. A creature is also flat-footed against a melee attacker who has @Page[concealment]{full concealment}.</p>
  - id: lying-prone
    name: Prone
    summary: Melee attacks on a prone creature gain 3, and ranged ones lose 3. It moves only 5 ft a round.
    explains:
      - condition:prone
    text: |
      <p>Melee attacks on a prone creature gain 3, and ranged ones lose 3. It moves only 5 ft a round.</p>
      <p>Both figures are circumstance modifiers to the attack roll. It takes a move action to lie down or to get up, and that can draw attacks of opportunity as any move action can.</p>
  - id: exposed
    name: Exposed and the Blow of Mercy
    summary: An exposed creature is helpless. Every hit on it threatens a critical, and a full-round action can fell it outright.
    explains:
      - condition:exposed
      - defined.attack.exposed
      - defined.mercy.*
      - defined.word.blowOfMercy
      - defined.word.finishingBlow
    text: |
      <p>An exposed creature is helpless. Every hit on it threatens a critical, and a full-round action can fell it outright.</p>
      <p>An attack must still reach its usual AC. Whatever the die showed, a hit is then rolled again with the same modifiers: a second hit makes it critical, and a miss leaves normal damage.</p>
      <h2>Blow of Mercy</h2>
      <p>This full-round action needs an exposed target in reach. There is no roll, and it never misses.</p>
      <table>
      <thead><tr><th>The target</th><th>Result</th></tr></thead>
      <tbody>
      <tr><td>Has HP left</td><td>It drops to 0 HP, gains the usual wound, and fails its first @Page[death-saves]{death save}.</td></tr>
      <tr><td>Is at 0 HP</td><td>A finishing blow: it fails every death save that is left, and dies.</td></tr>
      </tbody>
      </table>
  - id: out-cold
    name: Unconscious
    summary: An unconscious creature notices nothing and can do nothing. It is also exposed and prone.
    explains:
      - condition:unconscious
    text: |
      <p>An unconscious creature notices nothing and can do nothing. It is also exposed and prone.</p>
      <p>It has no action of any kind, whether standard, move, swift, immediate or free. It threatens no square, so it gets no attack of opportunity, and it cannot counter a spell. See @Page[exposed]{Exposed} and @Page[lying-prone]{Prone}.</p>
      <p>It wakes on regaining HP, or when an effect says so. A spell or an ability that cures the condition also brings it up to 1 HP.</p>
  - id: site-conditions
    name: Fatigued, Exhausted, Dizzy and Bad Luck
    summary: Four conditions that weaken a creature, from the game's site.
    explains:
      - condition:fatigued
      - condition:exhausted
      - condition:dizzy
      - condition:bad-luck
    text: |
      <p>Four conditions that weaken a creature, from the game's site.</p>
      <table>
      <thead><tr><th>Condition</th><th>Effect</th></tr></thead>
      <tbody>
      <tr><td>Fatigued</td><td>−1 dodge to AC. It cannot charge.</td></tr>
      <tr><td>Exhausted</td><td>−3 dodge to AC and Reflex, half ground speed, and one action a turn</td></tr>
      <tr><td>Dizzy</td><td>−2 on melee attacks</td></tr>
      <tr><td>Bad Luck</td><td>Each of its damage dice counts as 1.</td></tr>
      </tbody>
      </table>
