import type { PreparedCreature } from "../world/prepared-creature";
import type { Change } from "../changes/change";
import type { Item } from "../world/item";
import type { Figure, Offer } from "../rolls/outcome";
import type { OpenRuling } from "../values/rulings";
import type { Text } from "../values/text";

/** A kind of rest, as a game declares it. */
export interface RestSpec {
  hours: number | OpenRuling<number>;
  /** Whether it is spent asleep, so that a short sleeper needs less of it. */
  sleep?: boolean;
  /** The uses that it brings back. One with `long-rest` is the game's long rest. */
  refreshes: Item["refresh"][];
  /** Why the creature cannot take it now. */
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

const keyOf = (kind: string): string => `rest:${kind}`;

export const stampOf = ({ id }: PreparedCreature, { kind, from, until }: Rest): Change => ({
  kind: "mark",
  to: id,
  key: keyOf(kind),
  mark: { data: { from, until } },
});

export const forgetRest = ({ id }: PreparedCreature, kind: string): Change => ({
  kind: "mark",
  to: id,
  key: keyOf(kind),
  mark: null,
});

/** When the creature last took a rest of this kind. */
export function lastRest(creature: PreparedCreature, kind: string): Pick<Rest, "from" | "until"> | undefined {
  const data = creature.mark(keyOf(kind))?.data;
  return data && { from: Number(data.from), until: Number(data.until) };
}
