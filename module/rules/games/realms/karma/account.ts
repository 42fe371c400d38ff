import type { PreparedCreature } from "../../../core/world/prepared-creature";
import type { CreatureSource } from "../../../core/world/creature-source";
import { syntheticItem, type Item } from "../../../core/world/item";
import { reason, sum, type Reason, type Sum } from "../../../core/values/reasons";
import { named, text, word, type Text } from "../../../core/values/text";
import type { World } from "../../../core/world/world";
import { RULINGS } from "../rulings";
import { unmetNeed } from "./skills";

/** Counters: all the Karma ever earned, and what went on one-off advantage. */
export const KARMA = "karma";
export const ON_ADVANTAGE = "karmaOnAdvantage";

/** A mark on the buyer. What it grants and what was spent both follow from it, so removing it undoes all. */
export type Purchase = {
  key: string;
  paid: number;
  /** The GM let it past its prerequisite. */
  waived?: boolean;
} & ({ skill: string } | { stat: string; step: number; to: number });

const PREFIX = "bought:";
export const skillKey = (slug: string): string => PREFIX + slug;
export const raiseKey = (stat: string, step: number): string => `${PREFIX}${stat}:${step}`;

export const purchasesOf = ({ marks }: CreatureSource): Purchase[] =>
  // Only the commands of this folder write marks with the prefix.
  marks.filter(({ key }) => key.startsWith(PREFIX)).map(({ key, data }) => ({ ...data, key }) as Purchase);

export const nameOf = (purchase: Purchase, world: World): Text =>
  "skill" in purchase
    ? (world.entry("skill", purchase.skill)?.name ?? purchase.skill)
    : text("karma.score", { stat: word(purchase.stat), to: purchase.to });

export const spentBy = (creature: PreparedCreature): Sum =>
  sum([
    ...purchasesOf(creature.source).map((one) => reason(nameOf(one, creature.world), one.paid, "table")),
    reason(text("karma.advantage"), creature.counter(ON_ADVANTAGE), "table"),
  ]);

export const karmaLeft = (creature: PreparedCreature): number => creature.counter(KARMA) - spentBy(creature).total;

export function levelsGained(creature: PreparedCreature): Reason {
  const { world } = creature;
  const karma = world.ruling(RULINGS.karmaPerLevel);
  return reason(
    text("fortune.karma", { karma }),
    Math.floor(creature.counter(KARMA) / karma),
    world.from(RULINGS.karmaPerLevel),
  );
}

export const boughtItems = (source: CreatureSource, world: World): Item[] =>
  purchasesOf(source).flatMap((one) => {
    if (!("skill" in one)) {
      const name = text("karma.raised", { to: one.to });
      return syntheticItem(KARMA, name, "site", [{ kind: "stat", stat: one.stat, value: 1 }]);
    }
    const held = source.items.some(({ slug, equipped }) => equipped && slug === one.skill);
    return held ? [] : (world.entry("skill", one.skill) ?? []);
  });

function isUnfounded(creature: PreparedCreature, purchase: Purchase): boolean {
  if ("stat" in purchase) return purchase.step > 1 && !creature.mark(raiseKey(purchase.stat, purchase.step - 1));
  const skill = creature.world.entry("skill", purchase.skill);
  return !purchase.waived && skill !== undefined && unmetNeed(creature, skill) !== undefined;
}

/** No card, applied or undone, may overdraw the Karma or leave a purchase without what it needs. */
export function forbidsChange(before: PreparedCreature, after: PreparedCreature): Text | undefined {
  const who = named(after.id);
  const short = -karmaLeft(after);
  if (short > 0 && short > -karmaLeft(before)) return text("karma.overdrawn", { who, short });
  const stranded = purchasesOf(after.source).find(
    (one) => isUnfounded(after, one) && !(before.mark(one.key) && isUnfounded(before, one)),
  );
  if (!stranded) return undefined;
  return text(before.mark(stranded.key) ? "karma.depends" : "karma.unfounded", {
    who,
    what: nameOf(stranded, after.world),
  });
}
