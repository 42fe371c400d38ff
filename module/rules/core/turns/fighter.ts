import type { Being } from "../being";
import { initiativeIn } from "./initiative";
import type { Fighter } from "./order";

/** What a turn order reads from the creature itself. */
export function fighterOf(being: Being): Pick<Fighter, "lead" | "tieBreak" | "out" | "keeps"> {
  const { stat } = initiativeIn(being.world);
  return {
    lead: being
      .rules("initiative")
      .reduce((lead, one) => lead + one.amount(one.rule.value), stat ? being.modifier(stat) : 0),
    tieBreak: stat ? being.score(stat).total : 0,
    out: being.is("dead"),
    keeps: being.rules("handling").reduce((feet, one) => feet + one.amount(one.rule.feet), 0),
  };
}

/** The cool-down of an action with this item, if it has one of its own. */
export function coolDownOf(being: Being, item: string): number | undefined {
  const own = being.rules("coolDown").find((one) => one.item.id === item);
  return own?.amount(own.rule.counts);
}
