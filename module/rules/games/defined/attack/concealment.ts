import type { Being } from "../../../core/being";
import { remark, type Reason } from "../../../core/reasons";
import type { RollOptions } from "../../../core/rolls/influences";
import { perceptions, type Perception } from "../../../core/rolls/senses";
import { named, text } from "../../../core/text";
import { ATTACK_RULINGS } from "./rulings";

const FULL = "full-concealment";

/** The creature as it would be with a condition, so that the condition's own rules give the figures. */
function asIf(being: Being, id: string): Being {
  const { creature, world } = being;
  return world.with([{ ...creature, conditions: [...creature.conditions, { key: id, id }] }]).being(being.id);
}

/** The concealment that a creature has from one way of perceiving it. */
function veilIn({ unseen, gloom }: Perception, { world }: Being): { id: string; why: Reason } | undefined {
  if (unseen) return { id: FULL, why: remark(text("defined.attack.unseen"), "book") };
  if (!gloom || !world.ruling(ATTACK_RULINGS.gloomConceals)) return undefined;
  const why = remark(text(`defined.attack.${gloom}`), world.from(ATTACK_RULINGS.gloomConceals));
  return { id: gloom === "dark" ? FULL : "partial-concealment", why };
}

function isHiddenFrom(target: Being, attacker: Being, options: RollOptions): boolean {
  if (attacker.is(FULL)) return true;
  // The roll's other tags, such as `invisible`, describe the target.
  const tags = new Set(options.tags.filter((tag) => tag === "magical-darkness"));
  return perceptions(target, { tags, other: attacker }, options).every((seen) => veilIn(seen, attacker)?.id === FULL);
}

/** The target as this attack meets it: concealed from the attacker, or flat-footed against one that it cannot see. */
export function asMet(
  attacker: Being,
  target: Being,
  seen: Perception,
  options: RollOptions,
): { met: Being; remarks: Reason[] } {
  const veil = veilIn(seen, target);
  const veiled = veil ? asIf(target, veil.id) : target;
  const remarks = veil ? [veil.why] : [];
  if (!seen.situation.tags.has("melee") || !isHiddenFrom(target, attacker, options)) return { met: veiled, remarks };
  const caught = remark(text("defined.attack.caught", { who: named(attacker.id) }), "book");
  return { met: asIf(veiled, "flat-footed"), remarks: [...remarks, caught] };
}
