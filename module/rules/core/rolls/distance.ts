import type { PreparedCreature } from "../world/prepared-creature";
import { inSquares } from "../values/units";
import type { Resolver } from "./resolver";
import { named, text, type Text } from "../values/text";
import type { RollOptions } from "./modifiers";

/** The distance to a creature, to the nearest square, with a diagonal counted as one square. With no map it is 0. */
export function feetTo({ id }: { id: string }, places: RollOptions["places"]): number {
  const { distance = 0, apart = [distance] } = places[id] ?? {};
  return inSquares(Math.min(distance, Math.max(...apart)));
}

/** Refuses the command if the target is more than `range` feet away. */
export function checkRange(
  resolver: Resolver,
  target: PreparedCreature,
  places: RollOptions["places"],
  item: Text,
  range: number = Infinity,
): void {
  if (feetTo(target, places) > range) resolver.refuse(text("refusal.tooFar", { who: named(target.id), item, range }));
}
