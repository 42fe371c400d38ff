import type { Being } from "../../core/being";
import { figureAt } from "../../core/changes/figures";
import { defineCommand } from "../../core/command";
import { BadInput } from "../../core/errors";
import { initially, integer, optional, plainText, wordOf } from "../../core/fields";
import { soundFields } from "../../core/gear/stock";
import { levelGained, levelPanel } from "../../core/growth/level";
import { slugOf, type Item } from "../../core/item";
import { rowFor } from "../../core/outcome";
import type { Part } from "../../core/parts";
import type { Line } from "../../core/profile";
import { notOneOf } from "../../core/read";
import { reason, sum, type Reason, type Sum } from "../../core/reasons";
import { named, text, word } from "../../core/text";
import { RULINGS } from "./rulings";
import { POINT_POOLS } from "./spend";

const AFFINITY_FIELDS = { rank: initially(1, integer(0, 100)) };

/** Play moves a counter and leaves the item alone, so that a new rank can be undone. */
const rankCounter = ({ id }: Item): string => `rank:${id}`;

export const rankOf = (being: Being, affinity: Item): Sum =>
  sum([
    reason(text("reason.base"), soundFields(AFFINITY_FIELDS, affinity)?.rank ?? 0, "table"),
    reason(text("affinity.ranksGained"), being.counter(rankCounter(affinity)), "table"),
  ]);

export const affinityNamed = (being: Being, wanted: string): Item | undefined =>
  being.inUse.find(
    ({ type, slug, name }) =>
      type === "affinity" && [slug, typeof name === "string" && slugOf(name)].includes(slugOf(wanted)),
  );

const rankUp = defineCommand({
  fields: { with: plainText() },
  immediate: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const item = resolver.item(who, command.with);
    if (item.type !== "affinity") throw new BadInput("with", text("affinity.notAffinity", { item: item.name }));
    const rank = rankOf(who, item).total + 1;
    const label = text("affinity.rankIn", { affinity: item.name });
    return {
      title: text("affinity.ranked", { who: named(who.id), affinity: item.name, rank }),
      rows: [rowFor(who.id, { changes: [{ kind: "counter", to: who.id, counter: rankCounter(item), by: 1, label }] })],
      result: { rank },
    };
  },
});

const gain = optional(integer(0, 1000));
const GAINS = { hp: RULINGS.hpPerLevel, sp: RULINGS.pointsPerLevel, mp: RULINGS.pointsPerLevel };

const levelUp = defineCommand({
  fields: { hp: gain, sp: gain, mp: gain, stat: optional(wordOf("stat")) },
  ask: ["hp", "sp", "mp", "stat"],
  offered: ({ world }) =>
    Object.fromEntries(
      Object.entries(GAINS).map(([pool, ruling]) => [pool, { ...gain, initial: world.ruling(ruling) }]),
    ),
  immediate: true,
  resolve(resolver, { stat, ...given }) {
    const { who, world } = resolver;
    const { min, max } = world.game.scores;
    if (stat && !world.stats.includes(stat)) throw notOneOf("stat", stat, world.stats);
    if (stat && figureAt(who, `stats.${stat}`) >= max) resolver.refuse(text("reason.bounds", { min, max }));
    const gained = (pool: keyof typeof GAINS): Reason & { value: number } => {
      const usual = world.ruling(GAINS[pool]);
      const value = given[pool] ?? usual;
      return { ...reason(word(pool), value, value === usual ? world.from(GAINS[pool]) : "table"), value };
    };
    const points = POINT_POOLS.map((pool) => ({ pool, by: gained(pool).value }));
    const gains = [
      ...points.map(({ pool, by }) => ({
        path: `pools.${pool}.max`,
        label: text("sheet.maximum", { pool: word(pool) }),
        by,
      })),
      ...(stat ? [{ path: `stats.${stat}`, label: word(stat), by: 1 }] : []),
    ];
    const levelled = levelGained(who, gains, sum([gained("hp")]));
    const [row] = levelled.rows;
    row?.remarks.push(...POINT_POOLS.map(gained));
    row?.changes.push(...points.map((one) => ({ kind: "pool" as const, to: who.id, ...one })));
    return levelled;
  },
});

const affinityLine = (being: Being, item: Item): Line => ({
  label: item.name,
  sum: rankOf(being, item),
  actions: [
    {
      label: text("affinity.rankUp", { affinity: item.name }),
      icon: "arrow-up",
      command: { do: "rankUp", who: being.id, with: item.id },
    },
  ],
});

export const affinities: Part = {
  commands: { rankUp, levelUp },
  itemTypes: { affinity: { fields: AFFINITY_FIELDS, tab: "powers" } },
  panels(being) {
    const lines = being.itemsOf("affinity").map((item) => affinityLine(being, item));
    return [
      ...(lines.length ? [{ place: "main" as const, tab: "powers", title: text("affinity.ranks"), lines }] : []),
      levelPanel(being),
    ];
  },
};
