import type { Being } from "../../../core/being";
import type { Creature } from "../../../core/creature";
import { carrier, type Item } from "../../../core/item";
import { reason, sum, type Reason, type Sum } from "../../../core/reasons";
import { named, text, word, type Text } from "../../../core/text";
import type { World } from "../../../core/world";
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

export const purchasesOf = ({ marks }: Creature): Purchase[] =>
  // Only the commands of this folder write marks with the prefix.
  marks.filter(({ key }) => key.startsWith(PREFIX)).map(({ key, data }) => ({ ...data, key }) as Purchase);

export const nameOf = (purchase: Purchase, world: World): Text =>
  "skill" in purchase
    ? (world.entry("skill", purchase.skill)?.name ?? purchase.skill)
    : text("karma.score", { stat: word(purchase.stat), to: purchase.to });

export const spentBy = (being: Being): Sum =>
  sum([
    ...purchasesOf(being.creature).map((one) => reason(nameOf(one, being.world), one.paid, "table")),
    reason(text("karma.advantage"), being.counter(ON_ADVANTAGE), "table"),
  ]);

export const karmaLeft = (being: Being): number => being.counter(KARMA) - spentBy(being).total;

export function levelsGained(being: Being): Reason {
  const { world } = being;
  const karma = world.ruling(RULINGS.karmaPerLevel);
  return reason(
    text("fortune.karma", { karma }),
    Math.floor(being.counter(KARMA) / karma),
    world.from(RULINGS.karmaPerLevel),
  );
}

export const boughtItems = (creature: Creature, world: World): Item[] =>
  purchasesOf(creature).flatMap((one) => {
    if (!("skill" in one)) {
      const name = text("karma.raised", { to: one.to });
      return carrier(KARMA, name, "site", [{ kind: "stat", stat: one.stat, value: 1 }]);
    }
    const held = creature.items.some(({ slug, equipped }) => equipped && slug === one.skill);
    return held ? [] : (world.entry("skill", one.skill) ?? []);
  });

function isUnfounded(being: Being, purchase: Purchase): boolean {
  if ("stat" in purchase) return purchase.step > 1 && !being.mark(raiseKey(purchase.stat, purchase.step - 1));
  const skill = being.world.entry("skill", purchase.skill);
  return !purchase.waived && skill !== undefined && unmetNeed(being, skill) !== undefined;
}

/** No card, applied or undone, may overdraw the Karma or leave a purchase without what it needs. */
export function objection(before: Being, after: Being): Text | undefined {
  const who = named(after.id);
  const short = -karmaLeft(after);
  if (short > 0 && short > -karmaLeft(before)) return text("karma.overdrawn", { who, short });
  const stranded = purchasesOf(after.creature).find(
    (one) => isUnfounded(after, one) && !(before.mark(one.key) && isUnfounded(before, one)),
  );
  if (!stranded) return undefined;
  return text(before.mark(stranded.key) ? "karma.depends" : "karma.unfounded", {
    who,
    what: nameOf(stranded, after.world),
  });
}
