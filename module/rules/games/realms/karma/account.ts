import { flag, initially, integer, optional, plainText } from "../../../core/values/fields";
import { reason, sum, type Reason, type Sum } from "../../../core/values/reasons";
import { named, text, word, type Text } from "../../../core/values/text";
import type { CreatureSource } from "../../../core/world/creature-source";
import { syntheticItem, type Item } from "../../../core/world/item";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { State } from "../../../core/world/state";
import type { World } from "../../../core/world/world";
import { RULINGS } from "../rulings";
import { unmetPrerequisite } from "./skills";

/** The counters for all Karma ever earned, and for Karma spent on advantage for single rolls. */
export const KARMA = "karma";
export const ON_ADVANTAGE = "karmaOnAdvantage";

/**
 * A purchase, stored on the buyer. Its benefit and the Karma spent are both derived from it, so removing it undoes
 * both.
 */
export const BOUGHT = new State("bought", {
  paid: integer(0),
  /** The GM waived the purchase's prerequisite. */
  waived: flag(),
  skill: optional(plainText()),
  stat: optional(plainText()),
  /** Which raise of that score this is, counting from 1, and the score that it reached. */
  step: initially(1, integer(1)),
  to: initially(0, integer()),
});

export type Bought = { waived?: boolean } & ({ skill: string } | { stat: string; step: number; to: number });
export type Purchase = Bought & { id: string; paid: number };

export const raiseId = (stat: string, step: number): string => `${stat}:${step}`;

export const purchasesOf = (source: CreatureSource): Purchase[] =>
  BOUGHT.all(source).map(({ id, data: { paid, waived, skill, stat = "", step, to } }) =>
    skill === undefined ? { id, paid, stat, step, to } : { id, paid, waived, skill },
  );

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

function lacksPrerequisite(creature: PreparedCreature, purchase: Purchase): boolean {
  if ("stat" in purchase)
    return purchase.step > 1 && !BOUGHT.of(creature.source, raiseId(purchase.stat, purchase.step - 1));
  const skill = creature.world.entry("skill", purchase.skill);
  return !purchase.waived && skill !== undefined && unmetPrerequisite(creature, skill) !== undefined;
}

/** Refuses any apply or undo that would overdraw Karma or leave a purchase without its prerequisite. */
export function forbidsChange(before: PreparedCreature, after: PreparedCreature): Text | undefined {
  const who = named(after.id);
  const short = -karmaLeft(after);
  if (short > 0 && short > -karmaLeft(before)) return text("karma.overdrawn", { who, short });
  const invalidated = purchasesOf(after.source).find(
    (one) => lacksPrerequisite(after, one) && !(BOUGHT.of(before.source, one.id) && lacksPrerequisite(before, one)),
  );
  if (!invalidated) return undefined;
  return text(BOUGHT.of(before.source, invalidated.id) ? "karma.depends" : "karma.unfounded", {
    who,
    what: nameOf(invalidated, after.world),
  });
}
