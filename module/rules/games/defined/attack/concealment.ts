import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { remark, type Reason } from "../../../core/values/reasons";
import type { RollOptions } from "../../../core/rolls/modifiers";
import { perceptions, type Perception } from "../../../core/rolls/senses";
import { named, text } from "../../../core/values/text";
import { ATTACK_RULINGS } from "./rulings";

const FULL = "full-concealment";

/** A copy of the creature with a condition added, so that the condition's own rules supply the numbers. */
function withCondition(creature: PreparedCreature, id: string): PreparedCreature {
  const { source, world } = creature;
  return world.with([{ ...source, conditions: [...source.conditions, { key: id, id }] }]).creature(creature.id);
}

/** The concealment that a creature has against one sense. */
function concealmentIn(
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
  return perceptions(target, { tags, other: attacker }, options).every(
    (seen) => concealmentIn(seen, attacker)?.id === FULL,
  );
}

/**
 * The target as it defends against this attack: concealed if the attacker cannot see it well, and flat-footed in melee
 * against an unseen attacker.
 */
export function asDefender(
  attacker: PreparedCreature,
  target: PreparedCreature,
  seen: Perception,
  options: RollOptions,
): { defender: PreparedCreature; remarks: Reason[] } {
  const concealment = concealmentIn(seen, target);
  const concealed = concealment ? withCondition(target, concealment.id) : target;
  const remarks = concealment ? [concealment.why] : [];
  if (!seen.situation.tags.has("melee") || !isHiddenFrom(target, attacker, options))
    return { defender: concealed, remarks };
  const caught = remark(text("defined.attack.caught", { who: named(attacker.id) }), "book");
  return { defender: withCondition(concealed, "flat-footed"), remarks: [...remarks, caught] };
}
