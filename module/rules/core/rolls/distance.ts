import type { PreparedCreature } from "../world/prepared-creature";
import { inSquares } from "../values/units";
import type { Resolver } from "./resolver";
import { named, text, type Text } from "../values/text";
import type { RollOptions } from "./modifiers";

/** To the nearest square, with a diagonal counted as one. With no map, everyone is adjacent. */
export function feetTo({ id }: PreparedCreature, places: RollOptions["places"]): number {
  const { distance = 0, apart = [distance] } = places[id] ?? {};
  return inSquares(Math.min(distance, Math.max(...apart)));
}

/** Refuses what is aimed at a target that is farther away than `range` feet. */
export function checkRange(
  resolver: Resolver,
  target: PreparedCreature,
  places: RollOptions["places"],
  item: Text,
  range: number = Infinity,
): void {
  if (feetTo(target, places) > range) resolver.refuse(text("refusal.tooFar", { who: named(target.id), item, range }));
}
