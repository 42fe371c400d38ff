import type { Being } from "../../core/being";
import { RULINGS } from "./rulings";

export const PAIN = "pain";

/** The Body at which a creature dies. */
export const deathPoint = (being: Being): number =>
  being.creature.npc ? 0 : Math.min(0, -3 - being.modifier("resilience"));

export function vitals(being: Being): string[] {
  if (being.health <= deathPoint(being) || being.is("dead")) return ["dead"];
  const threshold = being.world.ruling(RULINGS.painThreshold);
  return [
    ...(being.health <= 0 && !being.is("stable") ? ["dying"] : []),
    ...(being.pool("mind").value <= 0 || being.pool("spirit").value <= 0 ? ["unconscious"] : []),
    ...(threshold && being.counter(PAIN) >= threshold ? ["incapacitated"] : []),
  ];
}
