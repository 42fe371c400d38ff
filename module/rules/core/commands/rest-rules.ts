import type { Change } from "../changes/change";
import type { Offer } from "../rolls/outcome";
import type { Figure } from "../values/reasons";
import type { OpenRuling } from "../values/rulings";
import type { Text } from "../values/text";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";
import { gameTime, State } from "../world/state";

/** A kind of rest, as a game declares it. */
export interface RestSpec {
  hours: number | OpenRuling<number>;
  /** Whether the rest is sleep, which a `sleep` rule can shorten. */
  sleep?: boolean;
  /** The kinds of item use that the rest restores. The rest that lists `long-rest` is the game's long rest. */
  refreshes: Item["refresh"][];
  /** Why the creature cannot take this rest now. */
  refusal?(creature: PreparedCreature, rest: Rest): Text | undefined;
}

/** One rest as it is taken. `from` and `until` are game time, in seconds. */
export interface Rest extends Pick<RestSpec, "refreshes"> {
  kind: string;
  from: number;
  until: number;
  /** Spent without sleep or meditation, in a game where that makes a difference. */
  awake?: boolean;
  /** The total of a healer's check, in a game that has one. */
  healCheck?: number;
}

/** What a rest does for one creature, with the figures that explain it. */
export interface Recovery {
  changes: Change[];
  figures?: Figure[];
  offers?: Offer[];
}

const LAST_REST = new State("rest", { from: gameTime(), until: gameTime() });

export const rememberRest = (creature: PreparedCreature, { kind, from, until }: Rest): Change =>
  LAST_REST.set(creature, { from, until }, { id: kind });

export const forgetRest = (creature: PreparedCreature, kind: string): Change => LAST_REST.clear(creature, { id: kind });

/** When the creature last took a rest of this kind. */
export const lastRest = ({ source }: PreparedCreature, kind: string): Pick<Rest, "from" | "until"> | undefined =>
  LAST_REST.of(source, kind);
