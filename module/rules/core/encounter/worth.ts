import type { CreatureView } from "../simulation/known-state";

// What a creature is worth to its side, from 0 when it is dead to about 1 when it is unhurt.

const [DYING, FALLEN] = [0.05, 0.3];
/** What it is worth on its last point of health. The rest of its worth goes faster the lower its health is. */
const STANDING = 0.45;
/** The share of its worth that it keeps while it cannot act, as when asleep. */
const HELD = 0.6;
/** The share of its worth that it gains by dealing twice the damage, or loses by taking twice as much. */
const PER_DOUBLING = 0.15;

/** How its conditions have changed the damage that it deals and takes, each as a multiple of what it was. */
export interface Edge {
  deals: number;
  takes: number;
}

export function worthOf({ dead, down, dying, canAct, health }: CreatureView, edge: () => Edge): number {
  if (dead) return 0;
  if (down) return dying ? DYING : FALLEN;
  const whole = STANDING + (1 - STANDING) * Math.sqrt(health);
  if (!canAct) return whole * HELD;
  const { deals, takes } = edge();
  return whole * (1 + PER_DOUBLING * (Math.min(deals, 2) - Math.min(takes, 2)));
}
