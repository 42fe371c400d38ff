import { initiativeIn } from "../commands/initiative";
import { usualVitalsOf, type PreparedCreature } from "../world/prepared-creature";
import type { Fighter } from "../world/turn-order";

/** The fields of a `Fighter` that come from the creature's own rules. */
export function fighterOf(
  creature: PreparedCreature,
): Pick<Fighter, "creature" | "lead" | "tieBreak" | "out" | "down" | "keeps"> {
  const { stat } = initiativeIn(creature.world);
  return {
    creature: creature.id,
    lead: creature
      .rules("initiative")
      .reduce((lead, one) => lead + one.amount(one.rule.value), stat ? creature.modifier(stat) : 0),
    tieBreak: stat ? creature.score(stat).total : 0,
    out: creature.is("dead"),
    down: isDown(creature),
    keeps: creature.rules("handling").reduce((feet, one) => feet + one.amount(one.rule.feet), 0),
  };
}

/** Whether it has fallen: it cannot act because of its wounds, and not merely because of a condition such as sleep. */
export const isDown = (creature: PreparedCreature): boolean =>
  creature.is("dead") || (!creature.canAct() && (creature.health <= 0 || usualVitalsOf(creature).length > 0));
