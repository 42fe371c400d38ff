import { COMMON_RULINGS } from "../values/common-rulings";
import { isDamageType, type Grade } from "../values/damage-types";
import { roundDown } from "../values/formula/evaluate";
import { adjust, half, reason, remark, totalOf, type Reason } from "../values/reasons";
import { tagSet } from "../values/tags";
import { text, word } from "../values/text";
import { gradesIn, type HeldGrade } from "../world/grades";
import type { PreparedCreature } from "../world/prepared-creature";
import type { ActiveRule, Situation } from "../world/traits/active-rule";
import type { Damage, DamagePart } from "./change";
import { exemptionOf } from "./exemption";

/** Damage of one type after the target's defences. A negative amount is healing from absorption. */
export interface MitigatedPart extends DamagePart {
  steps: Reason[];
  pool: string;
}

/** How much of each reduction this hit has used up. Reductions that do not stack share the key `best`. */
type Spent = Map<ActiveRule<"reduction"> | "best", number>;

/** Damage types that a reduction affects only if it names them. */
const UNREDUCED = ["bleed", "crush"];

/** The damage reduction rules that apply to damage with these tags. */
export function reductionsOf(target: PreparedCreature, situation: Situation): ActiveRule<"reduction">[] {
  const among = (types: string[]): boolean => types.some((type) => situation.tags.has(type));
  return target
    .rules("reduction", situation)
    .filter(({ rule }) => (rule.types.length ? among(rule.types) : !among(UNREDUCED)));
}

function applyReductions(steps: Reason[], target: PreparedCreature, situation: Situation, spent: Spent): Reason[] {
  const rules = reductionsOf(target, situation);
  const best = rules
    .filter(({ rule }) => !rule.stacks)
    .toSorted((a, b) => b.amount(b.rule.value) - a.amount(a.rule.value));
  return [...rules.filter(({ rule }) => rule.stacks), ...best.slice(0, 1)].reduce((soFar, source) => {
    const key = source.rule.stacks ? source : "best";
    const used = spent.get(key) ?? 0;
    const taken = Math.max(0, Math.min(totalOf(soFar), source.amount(source.rule.value) - used));
    spent.set(key, used + taken);
    return adjust(soFar, (total) => total - taken, source.label("reduction"), source.provenance(source.rule.value));
  }, steps);
}

/** Restores damage that reductions removed, up to the hit's armor piercing. Subtracts what it uses from `pierces`. */
function applyPiercing(steps: Reason[], unreduced: number, pierces: Reason[]): Reason[] {
  return pierces.reduce((soFar, one) => {
    const { value = 0 } = one;
    const back = Math.min(value, unreduced - totalOf(soFar));
    one.value = value - back;
    return back ? [...soFar, { ...one, value: back }] : soFar;
  }, steps);
}

function applyGrades(steps: Reason[], target: PreparedCreature, situation: Situation): Reason[] {
  const grades = gradesIn(target, situation);
  const held = (wanted: string): HeldGrade | undefined => grades.find((one) => one.grade === wanted);
  const by = ({ label, source }: HeldGrade, change: (total: number) => number): Reason[] =>
    adjust(steps, change, label, source.provenance());
  const noted = (list: HeldGrade[]): Reason[] => list.map(({ label, source }) => remark(label, source.provenance()));
  const [absorption, immunity, resistance, vulnerability] = [
    "absorption",
    "immunity",
    "resistance",
    "vulnerability",
  ].map(held);

  if (absorption) return by(absorption, (total) => -roundDown(total * absorption.source.rule.absorbs));
  if (immunity) return by(immunity, () => 0);
  if (resistance && vulnerability) {
    const cancelling = remark(text("reason.gradesCancel"), target.world.from(COMMON_RULINGS.orderOfDamage));
    return [...steps, ...noted([resistance, vulnerability]), cancelling];
  }
  if (resistance) return by(resistance, half);
  const multiplying = grades.find((one) => one.grade === "vulnerability" && one.source.rule.multiplies);
  if (!multiplying) return [...steps, ...noted(grades.filter(({ shifted }) => shifted))];
  const { factor, from } = target.world.game.vulnerability(target.world, multiplying.source.item.slug);
  return adjust(steps, (total) => roundDown(total * factor), multiplying.label, {
    ...multiplying.source.provenance(),
    ...from,
  });
}

/** Applies the save, immunities, damage reduction and grades, in that order, to each damage type separately. */
export function mitigate(target: PreparedCreature, damage: Damage): MitigatedPart[] {
  const { world } = target;
  const other = damage.from !== undefined && world.creatures.has(damage.from) ? world.creature(damage.from) : undefined;
  const spent: Spent = new Map();
  const pierces = (damage.pierces ?? []).map((one) => ({ ...one }));
  // Drop damage types from the shared tags, or every part would count as having those types.
  const shared = damage.tags.filter((tag) => !isDamageType(tag));
  return damage.parts.map(({ amount, type }) => {
    const situation = { tags: tagSet([...shared, type, "damage"]), other };
    let steps = [reason(word(type ?? "untyped"), Math.max(0, amount), "table")];
    if (damage.halved) steps = adjust(steps, half, text("reason.saved"), world.from(COMMON_RULINGS.orderOfDamage));
    const exemption = exemptionOf(target, type && shared.length ? [...shared, type] : shared, "harm");
    if (exemption) steps = adjust(steps, () => 0, exemption.label, exemption);
    if (type)
      steps = applyGrades(
        applyPiercing(applyReductions(steps, target, situation, spent), totalOf(steps), pierces),
        target,
        situation,
      );
    const pool = damage.pool ?? (type && world.game.poolFor?.(type)) ?? world.game.health;
    return { type, amount: totalOf(steps), steps, pool };
  });
}

/** Whether the target is unaffected by a hit, or has one of these grades against each of its damage types. */
export function ignoresDamage(
  target: PreparedCreature,
  { parts, tags }: Pick<Damage, "parts" | "tags">,
  other: PreparedCreature,
  grades: Grade[],
): boolean {
  const shared = tags.filter((tag) => !isDamageType(tag));
  const stops = ({ type }: DamagePart): boolean =>
    gradesIn(target, { tags: tagSet([...shared, type, "damage"]), other }).some((held) =>
      grades.some((one) => one === held.grade),
    );
  return Boolean(exemptionOf(target, shared, "harm")) || (parts.length > 0 && parts.every(stops));
}
