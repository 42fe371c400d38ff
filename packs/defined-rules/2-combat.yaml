name: Combat
pages:
  - id: armor-class
    name: Armor Class
    summary: AC is the number that an attack must reach. Touch attacks and being flat-footed each strip part of it away.
    explains:
      - ruling:baseAc
      - defined.word.defense
      - figure.defense
      - word.armor
      - word.shield
      - word.dodge
      - word.insight
      - word.parry
      - word.circumstance
      - reason.outdone
      - ruling:bonusStacking
    text: |
      <p>AC is the number that an attack must reach. Touch attacks and being flat-footed each strip part of it away.</p>
      <table>
      <thead><tr><th>Part</th><th>Full AC</th><th>Against @Page[touch-attack]{touch}</th><th>@Page[flat-footed]{Flat-footed}</th></tr></thead>
      <tbody>
      <tr><td>Base and size</td><td>Yes</td><td>Yes</td><td>Yes</td></tr>
      <tr><td>Dexterity, dodge, insight</td><td>Yes</td><td>Yes</td><td>Penalties only</td></tr>
      <tr><td>Armor, shield, natural armor</td><td>Yes</td><td>No</td><td>Yes</td></tr>
      <tr><td>Parry</td><td>Yes</td><td>No</td><td>No</td></tr>
      <tr><td>Circumstance</td><td>Yes</td><td>Yes</td><td>Yes</td></tr>
      </tbody>
      </table>
      <p class="ruling">The base is 10. Dodge and circumstance bonuses add up, as do penalties. Of any other kind, only the best bonus counts.</p>
  - id: attacks
    name: Attacks and Critical Hits
    summary: Roll d20 + base attack + an attribute against AC. A threat that a second roll confirms is a critical hit.
    explains:
      - ruling:attackOrder
      - ruling:unarmedDie
      - defined.field.baseAttack
      - defined.attack.twoHands
      - defined.attack.*
      - attack.multiplied
      - attack.critical
      - attack.threat.*
      - defined.word.unarmed
      - ruling:attackDie
    text: |
      <p>Roll d20 + base attack + an attribute against AC. A threat that a second roll confirms is a critical hit.</p>
      <table>
      <thead><tr><th>Attack</th><th>To hit</th><th>Added to damage</th></tr></thead>
      <tbody>
      <tr><td>Melee</td><td>The better of Strength and Dexterity</td><td>Strength, or 1.5 × Strength in two hands</td></tr>
      <tr><td>Thrown</td><td>Dexterity</td><td>Strength</td></tr>
      <tr><td>Shot</td><td>Dexterity</td><td>Nothing</td></tr>
      </tbody>
      </table>
      <p class="ruling">A natural 20 hits and a natural 1 misses. A hit first meets any @Page[concealment]{miss chance}. If the die is in the weapon's threat range, a second attack roll then tries to confirm it. A critical doubles all of the damage, unless the weapon has another multiplier. A hit deals at least 1 before any reduction, and a fist deals 1d3.</p>
  - id: touch-attack
    name: Touch Attack
    summary: An attack that only has to make contact ignores armor, shield, natural armor and parry bonuses.
    explains:
      - defined.attack.touch
      - defined.denied.touch
      - defined.ac.touch
    text: |
      <p>An attack that only has to make contact ignores armor, shield, natural armor and parry bonuses.</p>
      <table>
      <thead><tr><th>Touch</th><th>Roll</th></tr></thead>
      <tbody>
      <tr><td>Melee</td><td>d20 + base attack + the better of Strength and Dexterity</td></tr>
      <tr><td>Ranged</td><td>d20 + base attack + Dexterity</td></tr>
      </tbody>
      </table>
      <p>Other modifiers apply as usual, and a spell adds @Page[spell-proficiency]{Spell Proficiency}. The sheet shows touch @Page[armor-class]{AC} beside the full figure.</p>
  - id: natural-attacks
    name: Natural Attacks
    summary: Claws, teeth and tails are weapons that their owner always knows how to use.
    explains:
      - ruling:naturalDie
      - ruling:secondaryAttack
      - ruling:secondaryStrength
    text: |
      <p>Claws, teeth and tails are weapons that their owner always knows how to use.</p>
      <ul>
      <li><strong>Primary.</strong> It is used like any familiar weapon, and adds Strength to damage as a one-handed one does. A feat such as Weapon Fixation can name it, as Natural or by its form: Bite, Claw, Tail and so on.</li>
      <li><strong>Secondary.</strong> This is most often an ability of a monster, and few humanoids have one. It can bring rules of its own, and can stand in for the primary attacks.</li>
      </ul>
      <p class="ruling">A secondary attack rolls just as a primary one does, unless the GM weakens it. A natural weapon from a trait deals 1d4, with two more sides for each point of Weight.</p>
  - id: reach
    name: Reach
    summary: A reach weapon threatens 5 ft further out. In Small hands it misses the far corners.
    explains:
      - ruling:holdToReach
      - ruling:weaponRanges
      - ruling:naturalReach
    text: |
      <p>A reach weapon threatens 5 ft further out. In Small hands it misses the far corners.</p>
      <p>A Medium wielder threatens the whole second ring of squares. A Small one threatens that ring without its four corners.</p>
      <p class="ruling">Melee reaches 5 ft, and 5 ft more for each size above Medium. An attack from further off is refused, unless the GM allows it.</p>
  - id: dice-categories
    name: Dice Categories
    summary: Some effects move a weapon's damage up or down a ladder of dice. A spell's dice change size instead.
    explains:
      - ruling:categoryEnds
      - defined.attack.category
      - defined.attack.stepped
      - defined.attack.noCategory
      - magic.stepped
    text: |
      <p>Some effects move a weapon's damage up or down a ladder of dice. A spell's dice change size instead.</p>
      <p>Weapons and natural attacks are Standard unless they say otherwise. For a new monster, pick the line that suits it, and stay near these figures.</p>
      <table>
      <thead><tr><th>Step</th><th>Standard</th><th>Stable</th><th>Variable</th></tr></thead>
      <tbody>
      <tr><td>1</td><td>1</td><td>1</td><td>1</td></tr>
      <tr><td>2</td><td>1d2</td><td>1d2</td><td>1d2</td></tr>
      <tr><td>3</td><td>1d3</td><td>1d3</td><td>1d3</td></tr>
      <tr><td>4</td><td>1d4</td><td>1d4</td><td>1d4</td></tr>
      <tr><td>5</td><td>1d6</td><td>1d6</td><td>1d6</td></tr>
      <tr><td>6</td><td>1d8</td><td>1d8</td><td>1d8 or 2d4</td></tr>
      <tr><td>7</td><td>1d10</td><td>2d6</td><td>1d12</td></tr>
      <tr><td>8</td><td>2d8</td><td>3d6</td><td>2d10</td></tr>
      <tr><td>9</td><td>3d8</td><td>4d6</td><td>3d10</td></tr>
      <tr><td>10</td><td>4d8</td><td>5d6</td><td>4d10</td></tr>
      <tr><td>11</td><td>5d8</td><td>6d6</td><td>5d10</td></tr>
      </tbody>
      </table>
      <p>A spell keeps its number of dice, and each grows a size: 5d6 becomes 5d8. The d12 is the limit, unless the spell lifts it.</p>
  - id: damage-reduction
    name: Damage Reduction and Shatter Resistance
    summary: Damage reduction takes a fixed amount off physical damage. Shatter resistance does so for an object, against nearly everything.
    explains:
      - defined.field.reductions
      - defined.field.shatter
    text: |
      <p>Damage reduction takes a fixed amount off physical damage. Shatter resistance does so for an object, against nearly everything.</p>
      <table>
      <thead><tr><th>Written</th><th>Takes off</th><th>Passed by</th></tr></thead>
      <tbody>
      <tr><td>5/-</td><td>5 physical damage</td><td>Bleed and crush</td></tr>
      <tr><td>15/silver</td><td>15 physical damage</td><td>Bleed, crush, and anything of silver</td></tr>
      <tr><td>Shatter resistance 8</td><td>8 damage of any type</td><td>Entropic damage, and a spell or material that says it passes</td></tr>
      </tbody>
      </table>
      <p>So a steel sword that deals 20 does 5 to a creature with 15/silver, and a silver one does all 20. Most objects have some shatter resistance.</p>
      <p class="ruling">Each counts once for an attack. Of several damage reductions, only the best that applies is used.</p>
  - id: elements
    name: Element Types
    summary: Each element has its energy. A creature of an element takes half as much again from the energy of its opposite.
    explains:
      - ruling:brittle
      - ruling:forceAndVoid
      - condition:dehydrated
      - defined.word.element-*
      - defined.word.brittle
      - defined.word.crystalline
    text: |
      <p>Each element has its energy. A creature of an element takes half as much again from the energy of its opposite.</p>
      <table>
      <thead><tr><th>Element</th><th>Its energy</th><th>Vulnerable to</th><th>Nature</th></tr></thead>
      <tbody>
      <tr><td>Air</td><td>Electric</td><td>Ice (cold)</td><td>–</td></tr>
      <tr><td>Death</td><td>Negative</td><td>Life (positive)</td><td>Draws the life straight out of its victim</td></tr>
      <tr><td>Earth</td><td>Desiccation</td><td>Sonic</td><td>Soil, stone and crystal. Its damage leaves a creature <strong>dehydrated</strong>.</td></tr>
      <tr><td>Fire</td><td>Heat</td><td>Water (corrosive)</td><td>Restless, purging and ruinous. Enough heat sets dry things alight.</td></tr>
      <tr><td>Force</td><td>Force</td><td>Void (entropic)</td><td>Pure magic and making, which strikes like solid mass. Nothing else halts a void spell.</td></tr>
      <tr><td>Ice</td><td>Cold</td><td>Fire (heat)</td><td>Korrenth's winter and frozen wastes. It often slows.</td></tr>
      <tr><td>Life</td><td>Positive</td><td>Death (negative)</td><td>Mends HP, wounds and injuries. It is not always kind: it breeds parasites and disease too.</td></tr>
      <tr><td>Void</td><td>Entropic</td><td>Force</td><td>Nothingness and decay. It disintegrates, and can be aimed to break force effects.</td></tr>
      <tr><td>Water</td><td>Corrosive</td><td>Earth (desiccation)</td><td>Korrenth's seas and rivers. It often eats at gear as well.</td></tr>
      </tbody>
      </table>
      <p>The table runs one way: Fire fears Water, but Water fears Earth. It holds for a spell or an effect with an element's descriptor, as for a creature.</p>
      <p>Sonic belongs to no element. Earth has no true opposite, yet sonic harms it as one would, and does extra damage to whatever is brittle or crystalline.</p>
      <p class="ruling">That extra is × 1.5. Dehydrated and corroded gear have no figures in the Book, so their effect is left to the GM.</p>
