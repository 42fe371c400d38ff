import type { Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { firstAnswer } from "../world/hooks";
import type { PreparedCreature } from "../world/prepared-creature";
import { changeHooks } from "./hooks";

/**
 * Why an effect with these tags does nothing at all to the target: no damage, condition, cure or ward. Every change
 * checks this, so that an immunity or a sanctity stops either all of an effect or none of it.
 */
export function exemptionOf(
  target: PreparedCreature,
  tags: Iterable<string>,
  effect: "harm" | "help",
): Reason | undefined {
  const situation = { tags: tagSet([...tags]) };
  const [immunity] = effect === "harm" && situation.tags.size ? target.rules("unaffected", situation) : [];
  return (
    immunity?.remark("immunity") ?? firstAnswer(changeHooks(target.world, "exempt"), target, situation.tags, effect)
  );
}

/** An effect is harm unless it is tagged `helpful`. */
export const intentOf = (tags: readonly string[]): "harm" | "help" => (tags.includes("helpful") ? "help" : "harm");

/** Why two versions of one effect, with these tags, cancel each other on the target. */
export const cancellationOf = (
  target: PreparedCreature,
  one: readonly string[],
  other: readonly string[],
): Reason | undefined => firstAnswer(changeHooks(target.world, "cancels"), target, one, other);
