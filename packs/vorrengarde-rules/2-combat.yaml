name: Combat
pages:
  - id: attacks
    name: Attacks and Defense
    summary: An attack is d20 + a stat's tier, and must reach the target's Defense. Here, high is good.
    explains:
      - ruling:tierAttacks
      - ruling:baseDefense
      - ruling:fistDie
      - ruling:clawDie
      - ruling:dimAim
      - ruling:darkAim
      - ruling:ownInitiative
      - vorrengarde.field.armor
      - vorrengarde.field.reduction
      - ruling:sides
      - figure.defense
      - word.armor
      - vorrengarde.word.unarmed
    text: |
      <p>An attack is d20 + a stat's tier, and must reach the target's Defense. Here, high is good.</p>
      <table>
      <thead><tr><th>Weapon</th><th>@Page[stats]{Tier} to hit</th><th>Tier to damage</th></tr></thead>
      <tbody>
      <tr><td>Melee</td><td>Strength</td><td>Strength</td></tr>
      <tr><td>Finesse, such as a rapier or a light blade</td><td>Strength or Dexterity, the better</td><td>Strength. The GM may mark a weapon to allow Dexterity.</td></tr>
      <tr><td>Thrown or shot</td><td>Dexterity</td><td>None</td></tr>
      </tbody>
      </table>
      <p class="ruling">The Book gives only those tiers. Defense is 10 + armor. A natural 20 hits and a natural 1 misses. A hit deals at least 1, before damage reduction. Dim light takes 2 from the roll, and darkness gives disadvantage. A fist deals 1d2.</p>
  - id: study-target
    name: Study Target
    summary: Spend an action on an Intelligence check to find a weak point, which improves one later hit.
    explains:
      - ruling:sceneMinutes
      - vorrengarde.exploit.*
      - vorrengarde.word.exploit
      - vorrengarde.word.ignore-armor
      - vorrengarde.word.extra-die
      - vorrengarde.word.obvious
      - vorrengarde.word.chaotic-melee
      - vorrengarde.word.obscured
    text: |
      <p>Spend an action on an Intelligence check to find a weak point, which improves one later hit.</p>
      <table>
      <thead><tr><th>The target is</th><th>Modifier</th></tr></thead>
      <tbody>
      <tr><td>Still, or obvious</td><td>+2</td></tr>
      <tr><td>In a chaotic melee</td><td>−2</td></tr>
      <tr><td>Obscured or armored</td><td>−4</td></tr>
      </tbody>
      </table>
      <p>You make no attack with that action. Success gives you an <strong>Exploit</strong> on that target, for the rest of the scene. Spend it on the card of a hit, for one of these:</p>
      <ul>
      <li>2 points of its armor or damage reduction are ignored.</li>
      <li>The weapon deals one more die.</li>
      </ul>
      <p class="ruling">A scene lasts 10 minutes, or until the fight ends. Against no damage reduction, the 2 points add to the damage.</p>
  - id: read-the-moment
    name: Read the Moment
    summary: Spend your reaction on a Wisdom check at −2, to act just ahead of an enemy.
    explains:
      - vorrengarde.moment.*
      - vorrengarde.word.readMoment
    text: |
      <p>Spend your reaction on a Wisdom check at −2, to act just ahead of an enemy.</p>
      <p>You need a clear view of an enemy who is starting something: a spell, a reload, a grab for a lever, a special move.</p>
      <p>On a success, one attack, shove or shout of yours lands before their action does. The reaction is gone either way.</p>
  - id: rally
    name: Rally
    summary: Spend an action on a Charisma check, to lift a minor fear from allies within 10 ft.
    explains:
      - ruling:minorFear
      - vorrengarde.rally
      - condition:rattled
    text: |
      <p>Spend an action on a Charisma check, to lift a minor fear from allies within 10 ft.</p>
      <p>Success ends the penalty of a small fright or panic for each of them.</p>
      <p class="ruling">The minor fears are @Page[charisma-shots]{Shaken} and <strong>Rattled</strong>, a condition of ours that takes 1 from attacks and checks.</p>
  - id: spells
    name: Spells and Control Tests
    summary: "A spell may call for a control test: Intelligence for a mage, and Wisdom for a cleric."
    explains:
      - ruling:controlTests
      - condition:warded
      - vorrengarde.word.control
      - vorrengarde.field.saveModifier
    text: |
      <p>A spell may call for a control test: Intelligence for a mage, and Wisdom for a cleric.</p>
      <p>Mages roll Intelligence to shape a spell, to refine it or to find what is wrong with it. Clerics roll Wisdom when a healing or a ward needs a careful hand.</p>
      <p class="ruling">The Book lists no spells, so those in the compendium are ours, as is <strong>Warded</strong> (+2 Defense). A failed control test wastes the use, and the spell fizzles.</p>
  - id: concentration
    name: Concentration-by-Grit
    summary: When pain or jostling threatens your focus, a Constitution check holds it.
    explains:
      - condition:concentrating
      - vorrengarde.focus.*
      - vorrengarde.word.concentrate
    text: |
      <p>When pain or jostling threatens your focus, a Constitution check holds it.</p>
      <p>Press <strong>Keep concentrating</strong> on the sheet. Two called shots force the roll: @Page[constitution-shots]{Rattle Focus} and @Page[wisdom-shots]{Break Concentration}.</p>
      <p class="ruling">A creature concentrates on one spell at a time. Failing the check, or falling, ends that spell and the conditions that it brought.</p>
  - id: hit-points
    name: HP, Dying and Rests
    summary: A character adds the Constitution tier to HP for each level. At 0 HP, one death save decides its fate.
    explains:
      - ruling:hitPoints
      - ruling:oneDeathSave
      - ruling:twoRests
      - vorrengarde.field.baseHp
      - vorrengarde.field.hitDie
      - vorrengarde.dying.*
      - condition:dying
      - word.hp
      - word.deathSave
      - field.level
    text: |
      <p>A character adds the Constitution tier to HP for each level. At 0 HP, one death save decides its fate.</p>
      <p>Constitution 16 at level 4 adds 8 HP, and Constitution 7 takes 4 away. NPCs get no such bonus. A character with a @Page[standing-last]{Last Stand} can fight on below 0.</p>
      <p class="ruling">The rest of maximum HP is a typed base. At 0 HP an NPC dies, and a character is dying: one Constitution check leaves it stable or dead. An ally's Wisdom check can stabilize it first.</p>
      <p class="ruling">A short rest takes 1 hour, and ends Strained. A long rest takes 8, and also restores HP, Luck and daily uses.</p>
