name: Combat
pages:
  - id: turns-and-beats
    name: Initiative and Beats
    summary: "Each turn is a Beat: a move and one action. A Round is over when everyone has had theirs."
    explains:
      - ruling:enemyBeat
      - ruling:swaps
    text: |
      <p>Each turn is a Beat: a move and one action. A Round is over when everyone has had theirs.</p>
      <h2>Initiative</h2>
      <p>Each player rolls d20 + Agility, and the enemies make one roll between them. As a round opens, two players may trade places, and keep them for the whole fight. A surprise round allows no trade.</p>
      <h2>On your Beat</h2>
      <ul>
      <li>Move as far as your @Page[speed-and-sight]{speed}.</li>
      <li>Take one action, such as an attack, a spell, a check or the use of an item.</li>
      <li>Spend SP or MP on @Page[checks]{bonuses} and @Page[power-dc]{powers}, or save some to @Page[reacting]{react}.</li>
      </ul>
      <p class="ruling">The enemies roll once, with their best Agility, and take their Beats one after another. In a surprise round only the ambushers act.</p>
  - id: attacks
    name: Attacks and Defense
    summary: An attack is d20 + a stat + points spent, against a Defense of 10 + Agility + armor.
    explains:
      - ruling:meleeStat
      - ruling:baseDefense
      - ruling:fistDie
      - ruling:clawDie
      - ruling:dimAim
      - ruling:darkAim
      - affinity.field.armor
      - figure.defense
      - word.armor
      - affinity.word.unarmed
    text: |
      <p>An attack is d20 + a stat + points spent, against a Defense of 10 + Agility + armor.</p>
      <p>The Book makes an attack an action, and does not say how it is rolled.</p>
      <p class="ruling">Melee uses Might, thrown and shot weapons use Agility, and a finesse weapon the better. A natural 20 hits and a natural 1 misses. Damage is the weapon's dice + that stat, and at least 1. A fist deals 1d2.</p>
      <p class="ruling">Dim light takes 2 from the roll. Darkness, or an unseen target, gives disadvantage.</p>
  - id: reacting
    name: Reactions
    summary: Once a round, between Beats, spend at least 1 SP or MP to attack, defend or cast.
    explains:
      - ruling:defensiveReaction
      - reaction.defends
      - reaction.defend
      - word.reaction
    text: |
      <p>Once a round, between Beats, spend at least 1 SP or MP to attack, defend or cast.</p>
      <p>Players and NPCs alike get one, provided that they can pay. A @Page[sustaining]{sustained power} is never a reaction.</p>
      <p class="ruling">To defend, press <strong>React</strong> on the card of an attack that hit you. Each point adds 2 Defense against that attack. A natural 20 still hits.</p>
