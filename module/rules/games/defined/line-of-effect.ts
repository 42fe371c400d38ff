import type { RollOptions } from "../../core/rolls/modifiers";
import type { Resolver } from "../../core/rolls/resolver";
import { BEHIND_WALL } from "../../core/rolls/senses";
import { tagSet } from "../../core/values/tags";
import { named, text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";

/**
 * Refuses an effect whose target is behind a wall. Seeing through walls allows the effect, unless it is a weapon
 * attack.
 */
export function checkLineOfEffect(
  resolver: Resolver,
  target: PreparedCreature,
  { places, tags }: Pick<RollOptions, "places" | "tags">,
  weapon: boolean = false,
): void {
  if (!places[target.id]?.walled) return;
  const { who } = resolver;
  const situation = { tags: tagSet(["attack", ...tags]) };
  resolver.consider(who, situation);
  if (weapon || !who.rules("ignore", situation).some(({ rule }) => rule.tag === BEHIND_WALL))
    resolver.refuse(text("defined.noLineOfEffect", { who: named(who.id), target: named(target.id) }));
}
