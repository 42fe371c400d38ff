import { figureAt } from "../../core/changes/figures";
import { levelGained, levelPanel } from "../../core/commands/level";
import { defineCommand } from "../../core/rolls/command";
import type { Subsystem } from "../../core/subsystems/define-game";
import { integer, optional, wordOf } from "../../core/values/fields";
import { notOneOf } from "../../core/values/read";
import { reason, sum, type Reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { RULINGS } from "./rulings";
import { POINT_POOLS } from "./spend";

const gain = optional(integer(0, 1000));

const GAINS = { hp: RULINGS.hpPerLevel, sp: RULINGS.pointsPerLevel, mp: RULINGS.pointsPerLevel };

const levelUp = defineCommand({
  name: "levelUp",
  kind: "advancement",
  fields: { hp: gain, sp: gain, mp: gain, stat: optional(wordOf("stat")) },
  ask: ["hp", "sp", "mp", "stat"],
  offered: ({ world }) =>
    Object.fromEntries(
      Object.entries(GAINS).map(([pool, ruling]) => [pool, { ...gain, initial: world.ruling(ruling) }]),
    ),
  immediate: true,
  resolve(resolver, { stat, ...given }) {
    const { who, world } = resolver;
    resolver.requireAlive(who);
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

export const levels: Subsystem = { commands: [levelUp], panels: (creature) => [levelPanel(creature)] };
