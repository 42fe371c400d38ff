import { figureAt } from "../../core/changes/figures";
import { gainChanges, hasNoScores, levelGained, levelPanel } from "../../core/commands/level";
import { defineCommand } from "../../core/rolls/command";
import { rowFor, type ShownDie } from "../../core/rolls/outcome";
import type { Resolver } from "../../core/rolls/resolver";
import type { Subsystem } from "../../core/subsystems/define-game";
import { choice, diceFormula, initially, integer, listOf, optional } from "../../core/values/fields";
import { atLeast, figure, reason, remark, sum } from "../../core/values/reasons";
import { named, text, word } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import { lastingModifier } from "./attributes";
import { SAVES } from "./fields";
import { RULINGS } from "./rulings";

const [BEST, DICE, USUAL_START] = [18, 5, 5];
/** Stops a forecast, whose dice all show 1, from rerolling forever. Real dice reach this about once in a trillion. */
const MOST_REROLLS = 20;

/** Rolls `count` d4s and rerolls every 1. Returns, for each d4, all the rolls made for it. */
function rollWithoutOnes(resolver: Resolver, count: number): ShownDie[][] {
  const { who } = resolver;
  const chains = Array.from({ length: count }, (): ShownDie[] => []);
  for (let round = 0, open = chains; open.length && round <= MOST_REROLLS; round++) {
    const { dice } = resolver.rollFormula(`${open.length}d4`, who.id, `scores.${round}`, who.variables);
    dice.forEach((die, index) => open[index]?.push({ ...die, kept: die.total > 1 }));
    open = open.filter((chain) => !chain.at(-1)?.kept);
  }
  return chains;
}

const rollScores = defineCommand({
  name: "rollScores",
  kind: "advancement",
  fields: { best: initially("strength", choice(SIX_STATS)), level: initially(USUAL_START, integer(1, 1000)) },
  ask: ["best", "level"],
  immediate: true,
  resolve(resolver, { best, level }) {
    const { who, world } = resolver;
    if (!hasNoScores(who)) resolver.refuse(text("defined.hasScores", { who: named(who.id) }));
    const rolled = SIX_STATS.filter((stat) => stat !== best);
    const chains = rollWithoutOnes(resolver, rolled.length * DICE);
    const figures = SIX_STATS.map((stat) => {
      const own = chains.filter((_, index) => rolled[Math.floor(index / DICE)] === stat);
      const reasons = own.map((chain) =>
        reason(chain.length > 1 ? text("defined.rerolled") : "d4", chain.at(-1)?.total, "table"),
      );
      const score = sum(stat === best ? [reason(text("defined.field.best"), BEST, "site")] : reasons);
      return figure(stat, score, { label: word(stat), lead: true, owner: who.id });
    });
    const gains = [
      ...figures.map(({ id, label, total }) => ({ path: `stats.${id}`, label, total })),
      { path: "level", label: text("field.level"), total: level },
    ].map(({ path, label, total }) => ({ path, label, by: total - figureAt(who, path) }));
    const row = rowFor(who.id, {
      dice: chains.flat(),
      figures,
      remarks: [
        remark(text("defined.scoreDice"), "site"),
        remark(text("defined.inOrder"), world.from(RULINGS.newScores)),
      ],
      changes: gainChanges(who, gains),
    });
    const scores = Object.fromEntries(figures.map(({ id, total }) => [id, total]));
    return { title: text("defined.word.rollScores"), rows: [row], result: { scores } };
  },
});

const levelUp = defineCommand({
  name: "levelUp",
  kind: "advancement",
  fields: {
    hitDie: initially("1d8", diceFormula()),
    baseAttack: initially(0, integer(0, 20)),
    baseSaves: listOf(choice(SAVES)),
    stat: optional(choice(SIX_STATS)),
  },
  ask: ["hitDie", "baseAttack", "baseSaves", "stat"],
  immediate: true,
  resolve(resolver, { hitDie, baseAttack, baseSaves, stat }) {
    const { who, world } = resolver;
    resolver.requireAlive(who);
    const { max } = world.game.scores;
    if (stat && figureAt(who, `stats.${stat}`) >= max) resolver.refuse(text("reason.bounds", { min: 0, max }));
    const { total, dice } = resolver.rollFormula(hitDie, who.id, "hitDie", who.variables);
    const from = world.from(RULINGS.levelHp);
    const reasons = [
      reason(text("defined.field.hitDie"), total, "table"),
      reason(word("constitution"), world.ruling(RULINGS.levelHp) ? lastingModifier(who, "constitution") : 0, from),
    ];
    const health = sum(atLeast(reasons, 1, from));
    const gains = [
      { path: "baseAttack", label: text("defined.field.baseAttack"), by: baseAttack },
      ...[...new Set(baseSaves)].map((save) => ({ path: `baseSaves.${save}`, label: word(save), by: 1 })),
      ...(stat ? [{ path: `stats.${stat}`, label: word(stat), by: 1 }] : []),
    ];
    return levelGained(who, gains, health, dice);
  },
});

export const growth: Subsystem = {
  commands: [rollScores, levelUp],
  panels: (creature) => [
    levelPanel(creature, [...(hasNoScores(creature) && !creature.source.npc ? ["rollScores"] : []), "levelUp"]),
  ],
};
