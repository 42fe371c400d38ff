import type { PreparedCreature } from "../world/prepared-creature";
import type { Reason } from "../values/reasons";
import { tagSet } from "../rolls/modifiers";

/**
 * Why an effect with these tags does nothing at all to the target: no damage, no condition, no cure and no ward.
 * Every part of an effect asks here, so that an immunity or a sanctity cannot stop one part and miss another.
 */
export function exemptionOf(
  target: PreparedCreature,
  tags: Iterable<string>,
  effect: "harm" | "help",
): Reason | undefined {
  const situation = { tags: tagSet([...tags]) };
  const [immunity] = effect === "harm" && situation.tags.size ? target.rules("unaffected", situation) : [];
  return (
    immunity?.remark("immunity") ??
    target.world.rulesets.map((ruleset) => ruleset.exempt?.(target, situation.tags, effect)).find(Boolean)
  );
}

/** An effect is harm unless it is tagged `helpful`. */
export const intentOf = (tags: readonly string[]): "harm" | "help" => (tags.includes("helpful") ? "help" : "harm");

/** Why two versions of one effect, with these tags, cancel each other on the target. */
export const cancellationOf = (
  target: PreparedCreature,
  one: readonly string[],
  other: readonly string[],
): Reason | undefined => target.world.rulesets.map((ruleset) => ruleset.cancels?.(target, one, other)).find(Boolean);
