import { lastRest, type Recovery } from "../../core/commands/rest-rules";
import { defineCommand } from "../../core/rolls/command";
import { rowFor, type Offer } from "../../core/rolls/outcome";
import { damageCounter, statDamageChange } from "../../core/subsystems/stat-damage";
import { Refusal } from "../../core/values/errors";
import { initially, integer, recordOf } from "../../core/values/fields";
import { remark } from "../../core/values/reasons";
import { named, text, word, type Text } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { gameTime, State } from "../../core/world/state";

type Points = Record<string, number>;

/** The last rest's recovery pool, stored while the player may still divide it differently. */
const DIVISION = new State("recovery-pool", {
  pool: integer(),
  until: gameTime(),
  damage: recordOf(integer()),
  healed: recordOf(integer()),
});

const pointsIn = (points: Points): number => Object.values(points).reduce((total, one) => total + one, 0);

const offerOf = ({ id: who }: PreparedCreature, healed: Points): Offer => ({
  label: word("divide"),
  command: { do: divide.name, who, ...healed },
});

/**
 * Spends a recovery pool on the most damaged attribute first. If there was a choice, it offers to divide the pool
 * differently.
 */
export function spendPool(creature: PreparedCreature, pool: number, until: number): Recovery {
  const damaged = SIX_STATS.map((stat) => [stat, creature.counter(damageCounter(stat))] as const).filter(
    ([, by]) => by,
  );
  const damage = Object.fromEntries(damaged);
  const healed: Points = {};
  for (const [stat, by] of damaged.toSorted((a, b) => b[1] - a[1]))
    healed[stat] = Math.min(by, pool - pointsIn(healed));
  const hasChoice = damaged.length > 1 && pool < pointsIn(damage);
  return {
    changes: [
      ...Object.entries(healed).map(([stat, by]) => statDamageChange(creature.id, stat, -by)),
      hasChoice ? DIVISION.set(creature, { pool, until, damage, healed }) : DIVISION.clear(creature),
    ],
    offers: hasChoice ? [offerOf(creature, healed)] : [],
  };
}

/**
 * Divides the recovery pool among attributes. It comes after the rest, because the pool's size depends on the Heal
 * check.
 */
export const divide = defineCommand({
  name: "divide",
  kind: "rest",
  fields: Object.fromEntries(SIX_STATS.map((stat) => [stat, initially(0, integer(0, 1000))])),
  ask: (command) => SIX_STATS.filter((stat) => stat in command),
  immediate: true,
  resolve(resolver, healed) {
    const { who, world } = resolver;
    const division = DIVISION.of(who.source);
    if (!division) throw new Refusal(text("defined.rest.noPool", { who: named(who.id) }));
    const { pool, damage, until } = division;
    if (world.now > until) resolver.refuse(text("defined.rest.late"));
    const placed = pointsIn(healed);
    const over = SIX_STATS.find((stat) => (healed[stat] ?? 0) > (damage[stat] ?? 0));
    if (over) throw new Refusal(text("defined.rest.tooMuch", { stat: word(over), damage: damage[over] ?? 0 }));
    if (placed > pool) throw new Refusal(text("defined.rest.overspent", { placed, pool }));
    const from = { origin: "book", owner: who.id } as const;
    const hurt = Object.entries(damage).map(([stat, by]) => text("defined.rest.hurt", { stat: word(stat), by }));
    resolver.remarks.push(remark(text("defined.rest.placed", { placed, pool, hurt }), from));
    const changes = [
      ...SIX_STATS.map((stat) => statDamageChange(who.id, stat, (division.healed[stat] ?? 0) - (healed[stat] ?? 0))),
      DIVISION.set(who, { ...division, healed }),
    ];
    return { title: word("divide"), rows: [rowFor(who.id, { changes })] };
  },
});

/** Refuses to undo a rest before its `divide`, which would leave the division without a rest. */
export function forbidsChange(_before: PreparedCreature, after: PreparedCreature): Text | undefined {
  const division = DIVISION.of(after.source);
  return division && division.until !== lastRest(after, "long")?.until ? text("defined.rest.divided") : undefined;
}
