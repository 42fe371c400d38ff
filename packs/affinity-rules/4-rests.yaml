name: Rest and Recovery
pages:
  - id: three-rests
    name: Short, Long and Full Rests
    summary: There are three kinds of rest. No kind can be taken twice running, and rests are two hours apart.
    explains:
      - ruling:shortRestHours
      - ruling:longRestHours
      - affinity.rest.*
      - rest.takes
      - statDamage.restored
    text: |
      <p>There are three kinds of rest. No kind can be taken twice running, and rests are two hours apart.</p>
      <table>
      <thead><tr><th>Rest</th><th>Takes</th><th>HP</th><th>SP and MP</th><th>Also</th></tr></thead>
      <tbody>
      <tr><td>Short</td><td>30 to 60 minutes</td><td>None</td><td>Half of the maximum</td><td>–</td></tr>
      <tr><td>Long</td><td>6 to 8 hours</td><td>Half of the maximum</td><td>All</td><td>Ends temporary conditions</td></tr>
      <tr><td>Full</td><td>24 hours</td><td>All</td><td>All</td><td>Ends every condition that is not permanent, and returns lost ability points</td></tr>
      </tbody>
      </table>
      <p>A long or a full rest needs a safe place and unbroken sleep.</p>
      <p>After any rest, the next must be of another kind, and at least two hours later. So short, long, short is allowed, and short, short is not. The GM can overrule a refusal.</p>
      <p class="ruling">A short rest takes 1 hour and a long one 8. A half is added to what is left, rounded down.</p>
  - id: condition-spans
    name: How Long Conditions Last
    summary: A long rest ends temporary conditions, and a full rest ends lasting ones too. No rest ends a permanent one.
    explains:
      - ruling:conditionSpans
      - condition:chilled
      - condition:winded
      - condition:drained
      - condition:injured
      - condition:cursed
      - affinity.span.*
    text: |
      <p>A long rest ends temporary conditions, and a full rest ends lasting ones too. No rest ends a permanent one.</p>
      <p>The Book sorts conditions by the @Page[three-rests]{rest} that ends them, and names none.</p>
      <p class="ruling">A condition is temporary, unless its entry or its line on the sheet says otherwise. These five are ours.</p>
      <table>
      <thead><tr><th>Condition</th><th>Effect</th><th>Span</th></tr></thead>
      <tbody>
      <tr><td>Chilled</td><td>Half speed, and −2 on attacks</td><td>Temporary</td></tr>
      <tr><td>Winded</td><td>−2 on rolls of the body</td><td>Temporary</td></tr>
      <tr><td>Drained</td><td>4 less maximum MP</td><td>Lasting</td></tr>
      <tr><td>Injured</td><td>−1 on attacks and checks</td><td>Lasting</td></tr>
      <tr><td>Cursed</td><td>−2 on saves</td><td>Permanent</td></tr>
      </tbody>
      </table>
