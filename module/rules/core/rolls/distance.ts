import type { Being } from "../being";
import { inSquares } from "../movement/units";
import type { Resolver } from "../resolver";
import { named, text, type Text } from "../text";
import type { RollOptions } from "./influences";

/** To the nearest square, with a diagonal counted as one. With no map, everyone is adjacent. */
export function feetTo({ id }: Being, places: RollOptions["places"]): number {
  const { distance = 0, apart = [distance] } = places[id] ?? {};
  return inSquares(Math.min(distance, Math.max(...apart)));
}

/** Refuses what is aimed at a target that is farther away than `range` feet. */
export function checkRange(
  resolver: Resolver,
  target: Being,
  places: RollOptions["places"],
  item: Text,
  range: number = Infinity,
): void {
  if (feetTo(target, places) > range) resolver.refuse(text("refusal.tooFar", { who: named(target.id), item, range }));
}
