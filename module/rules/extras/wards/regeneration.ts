import type { Change } from "../../core/changes/change";
import { measure } from "../../core/values/fields";
import { remark, sum, type Sum } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { text } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";

export const REGENERATION_RULE = { value: measure() };

declare module "../../core/world/traits/kinds" {
  interface RuleKinds {
    regeneration: typeof REGENERATION_RULE;
  }
}

export const REGENERATES = fixedRuling("regeneration");

export const regenerationOf = (creature: PreparedCreature): Sum =>
  sum(creature.rules("regeneration").map((one) => one.reason(one.rule.value)));

/** The healing at the start of the creature's turn. A dying creature that stays at 0 or below becomes stable. */
export function regenerate(creature: PreparedCreature): Change[] {
  const { id: to, world, health } = creature;
  const { total: amount, reasons } = regenerationOf(creature);
  if (amount <= 0 || creature.is("dead") || health >= creature.pool(world.game.health).max.total) return [];
  const when = remark(text("wards.regenerates"), world.from(REGENERATES));
  const healing: Change = { kind: "heal", to, amount, tags: ["regeneration"], reasons: [...reasons, when] };
  const stillDying = creature.is("dying") && health + amount <= 0;
  return stillDying ? [healing, { kind: "condition", to, id: "stable", active: true }] : [healing];
}
