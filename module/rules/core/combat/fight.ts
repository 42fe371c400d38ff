import type { Position } from "./slots";

export interface Fight extends Position {
  /** Counts each change of turn, so that two clicks on one turn end it once. 0 before the fight begins. */
  step: number;
  past: Position[];
  /** How far time events have gone out: the last second, and each fighter's starts and ends. Going back leaves these. */
  told: { second: number; moments: Record<string, number> };
}

export const NEW_FIGHT: Fight = {
  now: 0,
  slots: [],
  turns: {},
  acted: [],
  swaps: [],
  gaveUp: {},
  step: 0,
  past: [],
  told: { second: 0, moments: {} },
};

/** Numbers a fighter's movement by the turn that it belongs to, which may have ended already. */
export const movementTurn = ({ told }: Fight, id: string): number => Math.ceil((told.moments[id] ?? 0) / 2);

/** Whether it has drawn, swapped or picked up an item since its latest turn started. */
export const hasGivenUp = (fight: Fight, id: string): boolean => fight.gaveUp[id] === movementTurn(fight, id);
