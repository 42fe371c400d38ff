import type { PreparedCreature } from "../../core/world/prepared-creature";
import type { Change } from "../../core/changes/change";
import type { Extra } from "../../core/ruleset";
import { text, word } from "../../core/values/text";
import { UNIQUE_STATS } from "../../core/world/traits/kinds";
import { collapse, lastStand, STAND_RULING, STOOD } from "./last-stand";
import { nudge, NUDGED } from "./luck";
import { panels } from "./panels";
import { askGuardian, EDGE, isTheGms, rollFortune } from "./rolls";
import { allot, FIELDS, forbidsChange, spend, spentCounter, START } from "./scores";

export { luckLeft } from "./luck";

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

export const fortune: Extra = {
  ...lastStand,
  id: "fortune",
  commands: { fortune: rollFortune, askGuardian, allot, collapse },
  alterations: { nudge },
  rulings: { START, EDGE, NUDGED, STAND_RULING },
  creatureFields: FIELDS,
  panels,
  forbidsChange,
  onRest: (creature, { refreshes }) => ({ changes: refreshes.includes("long-rest") ? refreshed(creature) : [] }),
};
