import { loses, type Change, type DamagePart } from "../../changes/change";
import { conditionsEnding } from "../../changes/conditions";
import { ignoresDamage } from "../../changes/mitigate";
import { isDamageType, type Grade } from "../../values/damage-types";
import { BadInput } from "../../values/errors";
import { figure, type Reason, type Sum } from "../../values/reasons";
import { named, text, word, type Text } from "../../values/text";
import type { Item } from "../../world/item";
import type { PreparedCreature } from "../../world/prepared-creature";
import type { ActiveRule, Situation } from "../../world/traits/active-rule";
import type { Resolved } from "../command";
import { ridersOf } from "../inflict";
import { rowFor, withEffects, type Row, type ShownDie } from "../outcome";
import type { Resolver } from "../resolver";
import type { TestResult } from "../test";

/** The rolled damage of a hit, before the target's defences. */
export interface RolledDamage {
  dice: ShownDie[];
  parts: DamagePart[];
  total: Sum;
  pierces?: Reason[];
}

/**
 * Finds the item that an attack is made with, checks that it can be used, and spends a use. It must be one of `types`,
 * or a trait with a natural weapon.
 */
export function wield(
  resolver: Resolver,
  id: string,
  types: string[],
): { item: Item; natural?: ActiveRule<"naturalWeapon">; costs: Change[] } {
  const { who } = resolver;
  const item = resolver.item(who, id);
  const broken = who.disabling(item);
  if (broken)
    resolver.refuse(
      text("refusal.prevented", { who: named(who.id), cause: who.conditions.get(broken)?.name ?? broken }),
    );
  const natural = who.everyRule("naturalWeapon").find((one) => one.item === item);
  if (!types.includes(item.type) && !natural) throw new BadInput("with", text("error.notWeapon", { item: item.name }));
  resolver.requireEquipped(item);
  return { item, natural, costs: resolver.spendUse(who, item) };
}

/** The title, icon and costs of an attack's card. The costs include removing the conditions that attacking ends. */
export const attackHeading = (
  who: PreparedCreature,
  { name, item, costs }: { name: Text; item?: Item; costs: Change[] },
): Omit<Resolved, "rows"> => ({
  title: name,
  item: item && { id: item.id, img: item.img },
  costs: [...costs, ...conditionsEnding(who, "attack").map((id) => loses(who, id))],
});

/** The roll dialog asks for a Defense only when nobody is targeted. */
export const askedTarget = (to: string[] | undefined): "target"[] => (to?.length ? [] : ["target"]);

/** Combines the attacks on several targets: every row, and the first target's result. */
export const combineAttacks = (strikes: Pick<TestResult, "row" | "result">[]): Pick<Resolved, "rows" | "result"> => ({
  rows: strikes.map(({ row }) => row),
  result: strikes[0]?.result,
});

/** Whether the target of a hit is immune to its damage, and so also to its Pain, riders and called shot effect. */
export function isImmuneToHit(
  { changes }: Row,
  attacker: PreparedCreature,
  { other, tags }: Situation,
  grades: Grade[] = ["immunity"],
): boolean {
  const parts = changes.flatMap((change) => (change.kind === "damage" ? change.parts : []));
  return other !== undefined && ignoresDamage(other, { parts, tags: [...tags] }, attacker, grades);
}

/** Builds an attack's row: the roll, then the damage and the riders if it hit. */
export function strikeRow(resolver: Resolver, situation: Situation, roll: Partial<Row>, damage?: RolledDamage): Row {
  const { who } = resolver;
  const target = situation.other;
  const row = rowFor(target?.id ?? null, { ...roll, roller: who.id });
  if (target)
    for (const id of conditionsEnding(target, "attacked", { ...situation, other: who }))
      row.changes = [...row.changes, loses(target, id)];
  if (damage) {
    const { parts, pierces } = damage;
    const label = text("figure.typedDamage", { types: parts.map(({ type }) => word(type ?? "untyped")) });
    const tags = [...situation.tags].filter((tag) => !isDamageType(tag));
    row.dice = [...row.dice, ...damage.dice];
    row.figures = [...row.figures, figure("damage", damage.total, { owner: who.id, open: true, lead: true, label })];
    if (target)
      row.changes = [
        { kind: "damage", to: target.id, parts, tags, from: who.id, ...(pierces && { pierces }) },
        ...row.changes,
      ];
  }
  if (!target || !row.verdict?.success || isImmuneToHit(row, who, situation)) return row;
  return withEffects(row, ridersOf(resolver, who, target, situation));
}
