import type { PreparedCreature } from "../world/prepared-creature";
import { initiativeIn } from "../commands/initiative";
import type { Fighter } from "../world/turn-order";

/** The fields of a `Fighter` that come from the creature's own rules. */
export function fighterOf(creature: PreparedCreature): Pick<Fighter, "lead" | "tieBreak" | "out" | "keeps"> {
  const { stat } = initiativeIn(creature.world);
  return {
    lead: creature
      .rules("initiative")
      .reduce((lead, one) => lead + one.amount(one.rule.value), stat ? creature.modifier(stat) : 0),
    tieBreak: stat ? creature.score(stat).total : 0,
    out: creature.is("dead"),
    keeps: creature.rules("handling").reduce((feet, one) => feet + one.amount(one.rule.feet), 0),
  };
}

/** The cool-down of an action with this item, if the item has its own. */
export function coolDownOf(creature: PreparedCreature, item: string): number | undefined {
  const own = creature.rules("coolDown").find((one) => one.item.id === item);
  return own?.amount(own.rule.counts);
}
