import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { remark, type Reason } from "../../../core/values/reasons";
import type { RollOptions } from "../../../core/rolls/modifiers";
import { perceptions, type Perception } from "../../../core/rolls/senses";
import { named, text } from "../../../core/values/text";
import { ATTACK_RULINGS } from "./rulings";

const FULL = "full-concealment";

/** The creature as it would be with a condition, so that the condition's own rules give the figures. */
function asIf(creature: PreparedCreature, id: string): PreparedCreature {
  const { source, world } = creature;
  return world.with([{ ...source, conditions: [...source.conditions, { key: id, id }] }]).creature(creature.id);
}

/** The concealment that a creature has from one way of perceiving it. */
function veilIn(
  { unseen, poorLight }: Perception,
  { world }: PreparedCreature,
): { id: string; why: Reason } | undefined {
  if (unseen) return { id: FULL, why: remark(text("defined.attack.unseen"), "book") };
  if (!poorLight || !world.ruling(ATTACK_RULINGS.gloomConceals)) return undefined;
  const why = remark(text(`defined.attack.${poorLight}`), world.from(ATTACK_RULINGS.gloomConceals));
  return { id: poorLight === "dark" ? FULL : "partial-concealment", why };
}

function isHiddenFrom(target: PreparedCreature, attacker: PreparedCreature, options: RollOptions): boolean {
  if (attacker.is(FULL)) return true;
  // The roll's other tags, such as `invisible`, describe the target.
  const tags = new Set(options.tags.filter((tag) => tag === "magical-darkness"));
  return perceptions(target, { tags, other: attacker }, options).every((seen) => veilIn(seen, attacker)?.id === FULL);
}

/** The target as this attack meets it: concealed from the attacker, or flat-footed against one that it cannot see. */
export function asMet(
  attacker: PreparedCreature,
  target: PreparedCreature,
  seen: Perception,
  options: RollOptions,
): { met: PreparedCreature; remarks: Reason[] } {
  const veil = veilIn(seen, target);
  const veiled = veil ? asIf(target, veil.id) : target;
  const remarks = veil ? [veil.why] : [];
  if (!seen.situation.tags.has("melee") || !isHiddenFrom(target, attacker, options)) return { met: veiled, remarks };
  const caught = remark(text("defined.attack.caught", { who: named(attacker.id) }), "book");
  return { met: asIf(veiled, "flat-footed"), remarks: [...remarks, caught] };
}
