import type { Provenance } from "../values/reasons";
import type { Ruling } from "../values/rulings";
import type { Text } from "../values/text";
import type { World } from "./world";

export const SIDES = ["party", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export type Moment = "start" | "end";

/** All that any turn order tells the rest of the rules. Each is given once in a fight, however often play goes back over it. */
export type TimeEvent = { key: string } & ({ moment: Moment; fighter: string } | { seconds: number });

/** One who takes part. Two fighters may be the same creature. */
export interface Fighter {
  id: string;
  /** What NPCs of one kind have in common. Any other has none. */
  kind?: string;
  side: Side;
  initiative: number | null;
  /** What it would add to the roll. The highest rolls for its group. */
  lead: number;
  /** The higher wins a tie. */
  tieBreak: number;
  /** Dead or defeated. */
  out: boolean;
  /** The feet of movement that it keeps when it draws or swaps an item. */
  keeps: number;
}

/** A place in the order: a turn, a movement set apart from its turn, or an event of the GM's. */
export interface Slot {
  id: string;
  kind: "turn" | "movement" | "event";
  members: string[];
  /** When it comes up, in the order's own ticks: counts or rounds. */
  at: number;
  /** Of those at one tick, the higher comes first. */
  rank: number;
  /** The roll that won this place, which goes with it in a swap. */
  initiative?: number;
  name?: string;
  hidden?: boolean;
}

/** How a game rolls for initiative. */
export interface Initiative {
  sides: number;
  from: Provenance;
  /** The score that is added, and that settles a tie. */
  stat?: string;
  least?: number;
}

/** Lays slots on a line of ticks. Running along that line is the same for every order, and is in `fight.ts`. */
export interface TurnOrder {
  id: string;
  rulings: Record<string, Ruling>;
  /** Whether a tick is a round in which all act, so that one who waits only lets the next go first. */
  rounds?: boolean;
  secondsPerTick: number;
  /** The sides that act as one, and go by the side's name. */
  together?: readonly Side[];
  /** A roll in place of the game's own. */
  initiative?: Initiative;
  rerollsTies?: boolean;
  /** Whether one side can have a round to itself before the first. */
  surprise?: boolean;
  /** Whether two of the party can agree to trade places. Nobody can then change the order alone, by waiting. */
  swaps?: boolean;
  /** Fighters that give the same answer share a roll. */
  groupOf(fighter: Fighter, world: World): string;
  /** Whether they share a slot too, as they do unless the order says otherwise. */
  sharesSlot?(world: World): boolean;
  /** The ticks before its first turn, and its rank. `best` is the fight's highest initiative. */
  place(initiative: number, tieBreak: number, best: number): { wait: number; rank: number };
  /** The ticks from one turn to the next. `own` is the cool-down of the item that was used. */
  coolDown(world: World, own?: number): number;
  /** The ticks from one reaction to the next. */
  reaction(world: World): number;
  /** The ticks from a turn to its movement, in an order that can set them apart. */
  movement?(world: World): number;
  describe(tick: number): Text;
}
