import { isDown } from "../combat/fighter";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Estimate } from "./estimates";

// What a creature is worth to its side, from 0 when it is dead to 1 when it is unhurt.

const [DYING, FALLEN] = [0.05, 0.3];
/** What it is worth on its last point of health. The rest of its worth goes faster the lower its health is. */
const STANDING = 0.45;

/** The share of its worth that it keeps while it cannot act, as when asleep. */
export const HELD = 0.6;

/** How a creature is doing, as far as the tactics care. */
export interface Vitals {
  dead: boolean;
  down: boolean;
  dying: boolean;
  canAct: boolean;
  health: number;
  maxHealth: number;
  conditions: ReadonlyMap<string, unknown>;
}

export function vitalsOf(creature: PreparedCreature): Vitals {
  const { value, max } = creature.pool(creature.world.game.health);
  return {
    dead: creature.is("dead"),
    down: isDown(creature),
    dying: creature.is("dying"),
    canAct: creature.canAct(),
    health: value,
    maxHealth: Math.max(1, max.total),
    conditions: creature.conditions,
  };
}

const standing = (health: number, max: number): number =>
  STANDING + (1 - STANDING) * Math.sqrt(Math.min(1, Math.max(0, health) / max));

function worthAfter(vitals: Vitals, { health: by, gains, factor }: Estimate, fallen: number): number {
  const { down, dying, health, maxHealth, conditions } = vitals;
  if (down && by < 0) return 0;
  if (down && (by === 0 || health + by <= 0)) return dying && !gains.includes("stable") ? DYING : FALLEN;
  if (by < 0 && health + by <= 0) return fallen;
  const isNew = gains.some((id) => !conditions.has(id));
  return standing(health + by, maxHealth) * (vitals.canAct || down ? (isNew ? factor : 1) : HELD);
}

/** What an action gains, on average, for the side of an ally that it is used on, or against a foe. */
export function gainFrom(estimates: Estimate[], vitals: Vitals, isAlly: boolean): number {
  const { dead, down, dying, canAct, health, maxHealth } = vitals;
  // A foe that has fallen is no threat, so there is nothing to gain by killing it.
  if (dead || (down && !isAlly)) return 0;
  const before = down ? (dying ? DYING : FALLEN) : standing(health, maxHealth) * (canAct ? 1 : HELD);
  let gain = 0;
  for (const estimate of estimates)
    gain += estimate.chance * (worthAfter(vitals, estimate, isAlly ? DYING : 0) - before);
  return isAlly ? gain : -gain;
}
