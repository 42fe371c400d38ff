name: Dying and Recovery
pages:
  - id: death-saves
    name: Dying and death saves
    summary: At Body 0 or less a character is dying, and saves against TM 4, plus 2 for each point below 0. An NPC dies at 0.
    explains:
      [
        dying.below,
        dying.stakes,
        dying.diesAt,
        "condition:holding-on",
        "ruling:deathSaveCost",
        word.deathSave,
        dying.aid,
        "condition:dying",
        "condition:stable",
        "ruling:firstAid",
      ]
    text: |
      <p>A dying character cannot act, and is offered a death save as each of its turns starts. It dies outright when
      Body falls to <strong>−(3 + its Resilience modifier)</strong>, and never while Body is above 0. An NPC is dead at
      0.</p>
      <table>
      <thead><tr><th>Body</th><th>TM of the save</th><th>Dead, if Resilience is</th></tr></thead>
      <tbody>
      <tr><td>0</td><td>4</td><td>5 or less</td></tr>
      <tr><td>−1</td><td>6</td><td>7 or less</td></tr>
      <tr><td>−2</td><td>8</td><td>9 or less</td></tr>
      <tr><td>−3</td><td>10</td><td>11 or less</td></tr>
      <tr><td>−4</td><td>12</td><td>13 or less</td></tr>
      <tr><td>−5</td><td>14</td><td>15 or less</td></tr>
      <tr><td>−6</td><td>16</td><td>17 or less</td></tr>
      <tr><td>−7</td><td>18</td><td>19 or less</td></tr>
      <tr><td>−8</td><td>20</td><td>21 or less</td></tr>
      </tbody>
      </table>
      <h2>Holding on</h2>
      <p>A hero who passes the <em>first</em> death save stays awake, and is
      @UUID[Compendium.fourfold.realms.Item.holdingOn0000000]{Holding On}. They can only crawl, and attack with two
      dice fewer and 2 less damage. Moving, attacking, casting or being hurt makes them dying again.</p>
      <p>Healing that brings Body above 0 ends all of this. It does nothing for the dead.</p>
      <p class="ruling">The save adds Resilience. Success makes the creature stable, and failure costs 1 Body. An ally
      can also make it stable, with a check against TM 10: target it and press <strong>Stabilize</strong>. Damage ends
      being stable.</p>

  - id: recovery
    name: Rest and recovery
    summary: A day's rest restores 4 + a modifier to each pool. A short rest pays a little of that early, and the long rest pays the remainder.
    explains: ["realms.rest.*", "ruling:whoRests", "ruling:leastRecovery"]
    text: |
      <table>
      <thead><tr><th>Pool</th><th>A day restores</th></tr></thead>
      <tbody>
      <tr><td>Body</td><td>4 + Resilience modifier</td></tr>
      <tr><td>Mind</td><td>4 + Judgment modifier</td></tr>
      <tr><td>Spirit</td><td>4 + Muse modifier</td></tr>
      </tbody>
      </table>
      <p>A <strong>short rest</strong> takes an hour, and you get one between long rests. It is an advance on the day's
      recovery:</p>
      <table>
      <thead><tr><th>The day's recovery</th><th>The short rest pays</th></tr></thead>
      <tbody>
      <tr><td>up to 5</td><td>1</td></tr>
      <tr><td>6 to 9</td><td>2</td></tr>
      <tr><td>10 or more</td><td>3</td></tr>
      </tbody>
      </table>
      <p>A <strong>long rest</strong> takes 8 hours, once in 24, and pays whatever is left. With Resilience +2, the day
      restores 6 Body: 2 from a short rest and 4 from the long one, or all 6 from the long one alone.</p>
      <p class="ruling">A day restores at least 1 to each pool. The 24 hours run from the start of the last long rest.
      The dying must be stable before they can rest. Either rest clears @Page[pain]{Pain}.</p>

  - id: restraints
    name: Bonds and breath
    summary: What it does to a creature to be bound, to hold its breath, or to run out of air.
    explains: ["condition:bound", "condition:held-breath", "condition:asphyxiating"]
    text: |
      <table>
      <thead><tr><th>Condition</th><th>Its own rolls</th><th>Attacks on it</th><th>Movement</th></tr></thead>
      <tbody>
      <tr><td>@UUID[Compendium.fourfold.realms.Item.bound00000000000]{Bound}</td><td>Attacks take −5. They and its Body rolls are at disadvantage.</td><td>advantage</td><td>none</td></tr>
      <tr><td>@UUID[Compendium.fourfold.realms.Item.heldBreath000000]{Held Breath}</td><td>Attacks, saves and checks are at disadvantage.</td><td>as usual</td><td>as usual</td></tr>
      <tr><td>@UUID[Compendium.fourfold.realms.Item.asphyxiating0000]{Asphyxiating}</td><td>Attacks, saves and checks are at disadvantage.</td><td>advantage</td><td>it crawls</td></tr>
      </tbody>
      </table>
      <p>@UUID[Compendium.fourfold.traits.Item.slippery00000000]{Slippery} helps a creature out of its bonds. An
      @UUID[Compendium.fourfold.traits.Item.anaerobic0000000]{Anaerobic} one needs no air, and an
      @UUID[Compendium.fourfold.traits.Item.amphibious000000]{Amphibious} one breathes water.</p>
      <p class="ruling">That a bound creature cannot move is ours. How long a breath lasts is for the GM to say.</p>
