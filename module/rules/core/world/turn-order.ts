import type { Provenance } from "../values/reasons";
import type { Ruling } from "../values/rulings";
import type { Text } from "../values/text";
import type { World } from "./world";

export const SIDES = ["party", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export type Moment = "start" | "end";

/** A turn starting or ending, or seconds passing. */
export type TimeEvent = { key: string } & ({ moment: Moment; fighter: string } | { seconds: number });

/** A combatant. Two fighters may be the same creature. */
export interface Fighter {
  id: string;
  /** The id of its creature. A combatant may have none. */
  creature?: string;
  /** An id shared by NPCs of the same kind, so that they can be grouped. Other fighters have none. */
  kind?: string;
  side: Side;
  initiative: number | null;
  /** The initiative bonus. The fighter with the highest bonus rolls for its group. */
  lead: number;
  /** The higher value wins a tie in initiative. */
  tieBreak: number;
  /** Dead or defeated. */
  out: boolean;
  /** It has fallen, though it still gets its turns, as for death saves. */
  down?: boolean;
  /** The feet of movement that the fighter keeps after drawing or swapping an item. */
  keeps: number;
}

/** A place in the turn order: a turn, a movement taken separately from its turn, or an event that the GM added. */
export interface Slot {
  id: string;
  kind: "turn" | "movement" | "event";
  members: string[];
  /** When the slot comes up, in the turn order's ticks: counts or rounds. */
  at: number;
  /** Among slots at the same tick, the higher rank goes first. */
  rank: number;
  /** The initiative roll for this place. It moves with the place in a swap. */
  initiative?: number;
  name?: string;
  hidden?: boolean;
}

/** How a game rolls for initiative. */
export interface Initiative {
  sides: number;
  from: Provenance;
  /** The stat whose modifier is added to the roll, and whose score breaks ties. */
  stat?: string;
  least?: number;
}

/** Decides at which tick each slot comes up. Stepping through the slots is the same for every order: see `makeMove`. */
export interface TurnOrder {
  id: string;
  rulings: Record<string, Ruling>;
  /** Whether a tick is a round in which everyone acts. Delaying then just lets the next slot go first. */
  rounds?: boolean;
  secondsPerTick: number;
  /** The sides that share one turn, shown under the side's name. */
  together?: readonly Side[];
  /** An initiative roll that replaces the game's own. */
  initiative?: Initiative;
  rerollsTies?: boolean;
  /** Whether one side can have a surprise round before round 1. */
  surprise?: boolean;
  /** Whether two party members can agree to trade places. If so, nobody can delay. */
  swaps?: boolean;
  /** Fighters with the same group id share an initiative roll. */
  groupOf(fighter: Fighter, world: World): string;
  /** Whether a group also shares a slot. The default is true. */
  sharesSlot?(world: World): boolean;
  /** The ticks until a fighter's first turn, and its slot's rank. `best` is the highest initiative in the fight. */
  place(initiative: number, tieBreak: number, best: number): { wait: number; rank: number };
  /** The ticks from one turn to the next. `own` is the cool-down of the item that was used. */
  coolDown(world: World, own?: number): number;
  /** The ticks from one reaction to the next. */
  reaction(world: World): number;
  /** The ticks from a turn to its movement, in an order that can separate the two. */
  movement?(world: World): number;
  describe(tick: number): Text;
}
