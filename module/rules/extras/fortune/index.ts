import type { Change } from "../../core/changes/change";
import { defineExtra } from "../../core/subsystems/define-game";
import { text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { collapse, lastStand, STAND_RULING, STOOD } from "./last-stand";
import { luckLeft, nudge, NUDGED } from "./luck";
import { panels } from "./panels";
import { askGuardian, EDGE, isTheGms, rollFortune } from "./rolls";
import { allot, FIELDS, forbidsChange, FORTUNE_RULE, spend, spentCounter, START, UNIQUE_STATS } from "./scores";

/** A rest's card must not tell of the GM's secret rolls, so those come back without a word. */
const refreshed = (creature: PreparedCreature): Change[] =>
  [
    ...UNIQUE_STATS.map((stat) => ({
      counter: spentCounter(stat),
      label: isTheGms(stat) ? "" : text("rest.spent", { item: word(stat) }),
    })),
    { counter: STOOD, label: text("fortune.stand.made") },
  ].flatMap(({ counter, label }) =>
    creature.counter(counter) ? spend(creature, counter, -creature.counter(counter), label) : [],
  );

export const fortune = defineExtra("fortune", [
  lastStand,
  {
    commands: [rollFortune, askGuardian, allot, collapse],
    alterations: [nudge],
    rulings: { START, EDGE, NUDGED, STAND_RULING },
    ruleKinds: { fortune: { fields: FORTUNE_RULE } },
    creatureResult: (creature) => ({ luck: luckLeft(creature) }),
    creatureFields: FIELDS,
    panels,
    forbidsChange,
    onRest: (creature, { refreshes }) => ({ changes: refreshes.includes("long-rest") ? refreshed(creature) : [] }),
  },
]);
