import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { remark, totalOf, type Reason } from "../../../core/values/reasons";
import { signed, text } from "../../../core/values/text";
import type { Situation } from "../../../core/world/traits/active-rule";
import { ATTACK_RULINGS } from "./rulings";

/** The three progressions along which a weapon's dice step up or down. */
export const LINES = ["standard", "stable", "variable"] as const;
export type DiceLine = (typeof LINES)[number];

const SHARED = "1 1d2 1d3 1d4 1d6 1d8";
const CATEGORIES: Record<DiceLine, string[]> = {
  standard: `${SHARED} 1d10 2d8 3d8 4d8 5d8`.split(" "),
  stable: `${SHARED} 2d6 3d6 4d6 5d6 6d6`.split(" "),
  variable: `${SHARED} 1d12 2d10 3d10 4d10 5d10`.split(" "),
};

/**
 * Steps the dice at the start of a formula along `line`, or along another line if they are not on it. Undefined if no
 * line has them.
 */
export function stepDice(formula: string, line: DiceLine, steps: number): string | undefined {
  const [, lead = "", rest = ""] = /^\s*(\d*d\d+|1(?![\d.]))(.*)$/is.exec(formula) ?? [];
  const written = lead.toLowerCase().replace(/^d/, "1d");
  // The Variable line has "1d8 or 2d4" in one cell.
  const [dice, own] = written === "2d4" ? ["1d8", CATEGORIES.variable] : [written, CATEGORIES[line]];
  const column = [own, ...Object.values(CATEGORIES)].find((one) => one.includes(dice));
  return column && `${column[Math.max(0, Math.min(column.length - 1, column.indexOf(dice) + steps))]}${rest}`;
}

/** A weapon's dice after the wielder's `diceCategory` rules, with remarks that explain the change. */
export function steppedWeaponDice(
  wielder: PreparedCreature,
  situation: Situation,
  from: string,
  line: DiceLine,
): { dice: string; remarks: Reason[] } {
  const changes = wielder.rules("diceCategory", situation).map((one) => one.reason(one.rule.value));
  const steps = totalOf(changes);
  const dice = steps ? stepDice(from, line, steps) : from;
  const sources = changes.map(({ label, value = 0, ...source }) =>
    remark(text("defined.attack.category", { source: label, steps: signed(value) }), source),
  );
  const outcome = remark(text(`defined.attack.${dice ? "stepped" : "noCategory"}`, { from, to: dice ?? "" }), {
    ...wielder.world.from(ATTACK_RULINGS.categoryEnds),
    owner: wielder.id,
  });
  return { dice: dice ?? from, remarks: steps ? [...sources, outcome] : sources };
}
