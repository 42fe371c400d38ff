name: Magic
pages:
  - id: casting
    name: Casting and Heightening
    summary: A spell spends a slot of its level or higher. A higher slot heightens it, which raises its DC.
    explains:
      - defined.word.standard-action
      - defined.word.move-action
      - defined.word.full-round
      - defined.word.swift-action
      - defined.word.immediate-action
      - defined.word.free-action
      - defined.word.standard-action
      - ruling:spellDc
      - ruling:abilityDc
      - ruling:bestPma
      - ruling:casterLevel
      - magic.pma
      - magic.dc
      - magic.dcBeforeSlot
      - magic.halfHitDice
      - magic.slot
      - magic.heightened
      - magic.lasts
      - magic.*
    text: |
      <p>A spell spends a slot of its level or higher. A higher slot heightens it, which raises its DC.</p>
      <p>To heighten is to pay with a bigger slot than is needed, say a level 4 slot for a level 1 spell. The spell becomes harder to resist and to @Page[counterspell]{counter}.</p>
      <p class="ruling">A spell's DC is 10 + the slot's level + the PMA modifier + Spell Proficiency. An ability uses half of the Hit Dice in place of the slot. Caster level is the Hit Dice.</p>
  - id: known-and-prepared
    name: Known and Prepared Spells
    summary: A prepared spell holds a slot until it is cast. A known spell needs no preparing, and can use any slot.
    explains:
      - ruling:freeCantrips
      - ruling:keptPreparations
      - magic.preparedAt
      - magic.heldBy
      - magic.spent
      - magic.castOf
      - magic.preparingTakes
      - magic.slots
      - magic.slotsLeft
    text: |
      <p>A prepared spell holds a slot until it is cast. A known spell needs no preparing, and can use any slot.</p>
      <ul>
      <li><strong>Prepared.</strong> The caster readies it from a spellbook or the like, either in a @Page[rest-period]{rest period} or in 5 minutes for one spell. Casting it spends the slot that it holds.</li>
      <li><strong>Known.</strong> The caster has it by heart, and can cast it while a slot remains, even one that a prepared spell is holding.</li>
      </ul>
      <p>Every caster knows a few spells. The primary definition Wizardry makes a whole school known.</p>
  - id: bonus-spells
    name: Bonus Spells
    summary: A high modifier in the Primary Mental Attribute adds spell slots for each day.
    explains:
      - ruling:bonusOpensLevel
      - magic.bonusSlots
    text: |
      <p>A high modifier in the Primary Mental Attribute adds spell slots for each day.</p>
      <p>Find the PMA modifier on the left, and the spell level along the top.</p>
      <table>
      <thead><tr><th>Modifier</th><th>1</th><th>2</th><th>3</th><th>4</th><th>5</th><th>6</th><th>7</th><th>8</th><th>9</th></tr></thead>
      <tbody>
      <tr><td>+1</td><td>1</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+2</td><td>1</td><td>1</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+3</td><td>1</td><td>1</td><td>1</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+4</td><td>1</td><td>1</td><td>1</td><td>1</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+5</td><td>2</td><td>1</td><td>1</td><td>1</td><td>1</td><td>–</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+6</td><td>2</td><td>2</td><td>1</td><td>1</td><td>1</td><td>1</td><td>–</td><td>–</td><td>–</td></tr>
      <tr><td>+7</td><td>2</td><td>2</td><td>2</td><td>1</td><td>1</td><td>1</td><td>1</td><td>–</td><td>–</td></tr>
      <tr><td>+8</td><td>2</td><td>2</td><td>2</td><td>2</td><td>1</td><td>1</td><td>1</td><td>1</td><td>–</td></tr>
      <tr><td>+9</td><td>3</td><td>2</td><td>2</td><td>2</td><td>2</td><td>1</td><td>1</td><td>1</td><td>1</td></tr>
      <tr><td>+10</td><td>3</td><td>3</td><td>2</td><td>2</td><td>2</td><td>2</td><td>1</td><td>1</td><td>1</td></tr>
      <tr><td>+11</td><td>3</td><td>3</td><td>3</td><td>2</td><td>2</td><td>2</td><td>2</td><td>1</td><td>1</td></tr>
      </tbody>
      </table>
      <p>The pattern goes on. A level gets its first bonus slot when the modifier equals it, and another for every 4 beyond.</p>
  - id: spell-proficiency
    name: Spell Proficiency
    summary: It adds to a spell's DC, to its attack roll, and to each die of its damage, healing or warding.
    explains:
      - word.spellProficiency
      - magic.perDie
    text: |
      <p>It adds to a spell's DC, to its attack roll, and to each die of its damage, healing or warding.</p>
      <p>Spell-like (Sp) and supernatural (Su) abilities gain it as spells do, and touch attacks count as attack rolls.</p>
      <p>With Spell Proficiency 3, a spell of 4d8 deals 4d8 + 12. The PMA modifier comes on top only where the spell calls for it.</p>
      <p>A weapon that a spell improves gains none of it, to hit or to damage, unless the spell grants that.</p>
  - id: counterspell
    name: Counterspell
    summary: Two casters each roll d20 + caster level. If the counterer wins, the spell does nothing.
    explains:
      - ruling:counterStep
      - ruling:counterTies
      - magic.higherSlot
      - word.casterLevel
      - card.cancelled
    text: |
      <p>Two casters each roll d20 + caster level. If the counterer wins, the spell does nothing.</p>
      <p>This rule comes from the game's site. The spell's card offers a counter to each foe who can cast one, so settle that before applying anything. An ability cannot be countered.</p>
      <p class="ruling">The side with the higher slot adds 1 for each level between the two. A tie lets the spell through.</p>
  - id: exertion
    name: Exertion
    summary: A standard action spends all of an effect's remaining time in a single instant.
    explains:
      - magic.exerted
      - magic.exertion
      - magic.ticks
      - magic.ends
    text: |
      <p>A standard action spends all of an effect's remaining time in a single instant.</p>
      <p>Each spell or ability that allows it says what the burst does. Energy Charge is one: from 16 Hit Dice, it deals 3d6 for each round that was left to all within 20 ft, and a Reflex save halves that.</p>
      <p>The sheet lists running spells, with <strong>Exert</strong> beside those that allow it.</p>
  - id: illusions
    name: Delusions, Figments and Phantasms
    summary: A figment is there for all to perceive. A delusion or a phantasm exists only for its targets.
    explains:
      - magic.illusion.*
    text: |
      <p>A figment is there for all to perceive. A delusion or a phantasm exists only for its targets.</p>
      <table>
      <thead><tr><th>Illusion</th><th>Who perceives it</th><th>Notes</th></tr></thead>
      <tbody>
      <tr><td>Delusion</td><td>Its targets</td><td>What guards the mind guards against it. It can be so convincing that a victim hurts itself in reacting.</td></tr>
      <tr><td>Figment</td><td>Everyone</td><td>It can deceive any of the senses, and guards of the mind are no help.</td></tr>
      <tr><td>Phantasm</td><td>Its targets</td><td>They take it for real and behave so. Only they, the caster and the GM see its card.</td></tr>
      </tbody>
      </table>
  - id: line-of-effect
    name: Line of Effect
    summary: An effect reaches its target only if something thrown could get there.
    text: |
      <p>An effect reaches its target only if something thrown could get there.</p>
      <p>Walls, terrain and big objects are in the way. Other creatures, as a rule, are not.</p>
  - id: warding
    name: Warding and Temporary HP
    summary: Both take damage before HP does. Temporary HP counts as HP and needs a living body; a ward does neither.
    explains:
      - wards.*
      - ruling:higherTempHp
    text: |
      <p>Both take damage before HP does. Temporary HP counts as HP and needs a living body; a ward does neither.</p>
      <table>
      <thead><tr><th>Protection</th><th>Temporary HP</th><th>Ward</th></tr></thead>
      <tbody>
      <tr><td>Protects objects and undead</td><td>No</td><td>Yes</td></tr>
      <tr><td>Its loss sets off draining, siphoning and other effects of HP damage</td><td>Yes</td><td>No</td></tr>
      <tr><td>Can be shared</td><td>No</td><td>Yes</td></tr>
      </tbody>
      </table>
      <p>Temporary HP lies on top of current HP, and may take the total past the maximum.</p>
      <h2>Shared wards</h2>
      <p>A ward on several creatures is one pool. An area effect harms each of them separately, so the pool pays again for each, beginning nearest to the origin, after that creature's own save. When it runs dry, the rest goes to HP.</p>
      <p>Say that three share a ward of 50, and a burst deals 40, Reflex half:</p>
      <table>
      <thead><tr><th>Target</th><th>Save</th><th>Damage</th><th>Ward pays</th><th>HP lost</th></tr></thead>
      <tbody>
      <tr><td>Nearest</td><td>Fails</td><td>40</td><td>40</td><td>0</td></tr>
      <tr><td>Next</td><td>Succeeds</td><td>20</td><td>10</td><td>10</td></tr>
      <tr><td>Furthest</td><td>Fails</td><td>40</td><td>0</td><td>40</td></tr>
      </tbody>
      </table>
      <h2>Regenerative wards</h2>
      <p>Note what was rolled for the ward. It returns to that figure, and no higher, whenever its maker's turn starts. Between those times it wears down like any other.</p>
      <p class="ruling">Wards pay before temporary HP, the oldest first. New temporary HP replaces the old if it is more. A regenerative ward refills even from nothing.</p>
