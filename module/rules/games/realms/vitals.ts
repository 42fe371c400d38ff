import type { PreparedCreature } from "../../core/world/prepared-creature";
import { RULINGS } from "./rulings";

export const PAIN = "pain";

/** The Body at which a creature dies. */
export const deathPoint = (creature: PreparedCreature): number =>
  creature.source.npc ? 0 : Math.min(0, -3 - creature.modifier("resilience"));

export function vitals(creature: PreparedCreature): string[] {
  if (creature.health <= deathPoint(creature) || creature.is("dead")) return ["dead"];
  const threshold = creature.world.ruling(RULINGS.painThreshold);
  return [
    ...(creature.health <= 0 && !creature.is("stable") ? ["dying"] : []),
    ...(creature.pool("mind").value <= 0 || creature.pool("spirit").value <= 0 ? ["unconscious"] : []),
    ...(threshold && creature.counter(PAIN) >= threshold ? ["incapacitated"] : []),
  ];
}
