name: Called Shots
pages:
  - id: called-shots
    name: Making a Called Shot
    summary: Name a stat before you attack. After a hit, pass a check of that stat to add a special effect.
    explains:
      - ruling:shotEffects
      - ruling:shotDice
      - shot.*
      - word.set-up
      - word.soft-spot
      - word.plain-shot
      - word.small-spot
      - word.tiny-spot
      - word.calledShot
    text: |
      <p>Name a stat before you attack. After a hit, pass a check of that stat to add a special effect.</p>
      <ol>
      <li>Declare the shot and its stat, in the attack's dialog.</li>
      <li>Attack as usual. A miss ends it.</li>
      <li>After a hit, check the stat at the difficulty below.</li>
      <li>On a success, pick one of that stat's three effects. A failure leaves an ordinary hit.</li>
      </ol>
      <table>
      <thead><tr><th>The stunt</th><th>Modifier</th></tr></thead>
      <tbody>
      <tr><td>A soft or broad target, or time to set up</td><td>0 to +2</td></tr>
      <tr><td>Ordinary</td><td>−2</td></tr>
      <tr><td>A hand or an eye, a joint in armor, something fast</td><td>−4</td></tr>
      <tr><td>Something tiny, behind cover, or struck in mid-leap</td><td>−6</td></tr>
      </tbody>
      </table>
      <p>The effects are under @Page[strength-shots]{Strength}, @Page[dexterity-shots]{Dexterity}, @Page[constitution-shots]{Constitution}, @Page[intelligence-shots]{Intelligence}, @Page[wisdom-shots]{Wisdom} and @Page[charisma-shots]{Charisma}. Where it suits the scene, the GM may give extra damage instead.</p>
      <p class="ruling">That extra damage is one weapon die.</p>
  - id: strength-shots
    name: "Strength: Cleave & Sunder"
    summary: A crushing blow breaks gear, floors the target or tears deeper.
    explains:
      - condition:sundered
      - condition:cracked
      - shot.name.sunder
      - shot.name.break-stance
      - shot.name.rend
      - shot.note.shove
    text: |
      <p>A crushing blow breaks gear, floors the target or tears deeper.</p>
      <p>Splinter a shield, snap a spear, cave in a breastplate. The @Page[called-shots]{check} is usually at −2, and at −4 against heavy armor.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th></tr></thead>
      <tbody>
      <tr><td>Sunder Gear</td><td>One thing that it holds or wears is <strong>Sundered</strong>, and useless. The GM judges what can break. Metal plate may only be <strong>Cracked</strong> the first time.</td></tr>
      <tr><td>Break Stance</td><td>It falls prone, or is pushed 5 to 10 ft. Either way it has no reaction this round.</td></tr>
      <tr><td>Rend</td><td>Each weapon die deals extra damage equal to your Strength tier, from +1 to +3.</td></tr>
      </tbody>
      </table>
  - id: dexterity-shots
    name: "Dexterity: Precision Disable"
    summary: An exact strike disarms the target, lames it or pins it in place.
    explains:
      - ruling:hamstringFeet
      - condition:disarmed
      - condition:hamstrung
      - condition:pinned
      - shot.name.disarm
      - shot.name.hamstring
      - shot.name.pin
    text: |
      <p>An exact strike disarms the target, lames it or pins it in place.</p>
      <p>Cut a bowstring, nick a tendon, nail a cloak to the wall. The @Page[called-shots]{check} is usually at −2, at −4 for something as slight as a strap, and at −6 for an eye or a trigger finger.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th><th>Lasts</th></tr></thead>
      <tbody>
      <tr><td>Disarm</td><td><strong>Disarmed:</strong> one item is dropped, or cannot be used.</td><td>1d3 rounds</td></tr>
      <tr><td>Hamstring</td><td><strong>Hamstrung:</strong> −2 to its movement and its physical checks</td><td>1d3 rounds</td></tr>
      <tr><td>Pin</td><td><strong>Pinned:</strong> a limb or its clothing is fixed to the scenery.</td><td>Until it spends an action and passes a Strength or Dexterity check</td></tr>
      </tbody>
      </table>
      <p class="ruling">We read −2 movement as two squares, or 10 ft. Strength, Dexterity and Constitution checks are the physical ones.</p>
  - id: constitution-shots
    name: "Constitution: Concussive Slam"
    summary: Sheer impact staggers the target, winds it or shakes its focus.
    explains:
      - ruling:shotPenalty
      - condition:staggered
      - condition:reeling
      - condition:winded
      - shot.name.stagger
      - shot.name.winded
      - shot.name.rattle-focus
    text: |
      <p>Sheer impact staggers the target, winds it or shakes its focus.</p>
      <p>Barge it into a wall, ring its skull with a shield, drive a pommel under its ribs. The @Page[called-shots]{check} is usually at −2, and at −4 against a helmet.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th><th>Lasts</th></tr></thead>
      <tbody>
      <tr><td>Stagger</td><td>Its attacks and Dexterity checks are at −2 (<strong>Staggered</strong>), or have disadvantage (<strong>Reeling</strong>).</td><td>Through its next turn</td></tr>
      <tr><td>Winded</td><td><strong>Winded:</strong> no reaction, no running and no charging</td><td>Until it gives up a turn to catch its breath</td></tr>
      <tr><td>Rattle Focus</td><td>If it is @Page[concentration]{concentrating}, it saves at once or stops.</td><td>–</td></tr>
      </tbody>
      </table>
      <p class="ruling">Stagger gives the −2, unless the GM prefers disadvantage.</p>
  - id: intelligence-shots
    name: "Intelligence: Exploit Weak Point"
    summary: A well-reasoned hit slips through armor, jams a mechanism or strengthens a spell.
    explains:
      - ruling:armorGap
      - condition:jammed
      - condition:overloaded
      - shot.name.armor-gap
      - shot.name.mechanism-kill
      - shot.name.precision-overload
      - shot.note.die
    text: |
      <p>A well-reasoned hit slips through armor, jams a mechanism or strengthens a spell.</p>
      <p>The @Page[called-shots]{check} is usually at −2. It is at −4 against heavy armor that you have not @Page[study-target]{studied}.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th></tr></thead>
      <tbody>
      <tr><td>Armor Gap</td><td>This attack ignores 2 or 3 points of armor or damage reduction, as suits the setting's technology.</td></tr>
      <tr><td>Mechanism Kill</td><td>A part that is not alive is <strong>Jammed</strong> for 1d3 rounds: a winch, a hinge, an automaton's joint, a golem's rune.</td></tr>
      <tr><td>Precision Overload</td><td>For a spell only. It deals one more die, or the target is <strong>Overloaded</strong>: −2 on its next save against the spell's lasting effect.</td></tr>
      </tbody>
      </table>
      <p class="ruling">Armor Gap ignores 2. Where there is no damage reduction, it adds that much damage.</p>
  - id: wisdom-shots
    name: "Wisdom: Disrupt & Deny"
    summary: A well-timed hit breaks concentration, opens the target's guard or dazes its senses.
    explains:
      - condition:wide-open
      - condition:confused
      - shot.name.break-concentration
      - shot.name.expose-opening
      - shot.name.sensory-flash
    text: |
      <p>A well-timed hit breaks concentration, opens the target's guard or dazes its senses.</p>
      <p>This shot is aimed at the enemy's plans. The @Page[called-shots]{check} is usually at −2.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th><th>Lasts</th></tr></thead>
      <tbody>
      <tr><td>Break Concentration</td><td>It saves at once, or its spell, stance or channeling ends.</td><td>–</td></tr>
      <tr><td>Expose Opening</td><td><strong>Wide Open:</strong> the next attack on it, yours or an ally's, gains 2.</td><td>Until its next turn starts</td></tr>
      <tr><td>Sensory Flash</td><td>The GM picks one: blind, deaf or confused.</td><td>Through its next turn</td></tr>
      </tbody>
      </table>
      <p class="ruling"><strong>Confused</strong> is −2 on Intelligence and Wisdom checks, and no reaction.</p>
  - id: charisma-shots
    name: "Charisma: Demoralize & Command"
    summary: A daunting hit shakes the target's nerve, forces a hard choice or cows a lesser foe.
    explains:
      - condition:shaken
      - condition:off-guard
      - condition:halted
      - condition:cowed
      - shot.name.demoralize
      - shot.name.force-choice
      - shot.name.command-presence
      - shot.note.minions
      - shot.note.hold
      - shot.note.back-off
    text: |
      <p>A daunting hit shakes the target's nerve, forces a hard choice or cows a lesser foe.</p>
      <p>Roar as you strike, feint its guard aside, halt your blade at its throat. The @Page[called-shots]{check} is usually at −2, and at −4 against the fearless, the undead and constructs.</p>
      <table>
      <thead><tr><th>Effect</th><th>Result</th><th>Lasts</th></tr></thead>
      <tbody>
      <tr><td>Demoralize</td><td><strong>Shaken:</strong> −2 on attacks and Wisdom checks. A minion may retreat on the spot.</td><td>Through its next turn</td></tr>
      <tr><td>Force a Choice</td><td>It drops its weapon, or else defends at −2 (<strong>Off Guard</strong>) or at disadvantage.</td><td>Until your next turn starts</td></tr>
      <tr><td>Command Presence</td><td>One lesser foe stays put (<strong>Halted</strong>) or retreats 10 ft. It is also <strong>Cowed</strong>, and makes no opportunity attack.</td><td>This round</td></tr>
      </tbody>
      </table>
      <p class="ruling">Force a Choice gives the −2, unless the GM prefers disadvantage. A foe that stays put does so through its next turn.</p>
