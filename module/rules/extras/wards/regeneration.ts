import type { Being } from "../../core/being";
import type { Change } from "../../core/changes/change";
import { remark, sum, type Sum } from "../../core/reasons";
import { fixedRuling } from "../../core/rulings";
import { text } from "../../core/text";

export const REGENERATES = fixedRuling("regeneration");

export const regenerationOf = (being: Being): Sum =>
  sum(being.rules("regeneration").map((one) => one.reason(one.rule.value)));

/** What it regains as its turn starts. Where that leaves it dying, it is at least made stable. */
export function regenerate(being: Being): Change[] {
  const { id: to, world, health } = being;
  const { total: amount, reasons } = regenerationOf(being);
  if (amount <= 0 || being.is("dead") || health >= being.pool(world.game.health).max.total) return [];
  const when = remark(text("wards.regenerates"), world.from(REGENERATES));
  const healing: Change = { kind: "heal", to, amount, tags: ["regeneration"], reasons: [...reasons, when] };
  const stillDying = being.is("dying") && health + amount <= 0;
  return stillDying ? [healing, { kind: "condition", to, id: "stable", active: true }] : [healing];
}
