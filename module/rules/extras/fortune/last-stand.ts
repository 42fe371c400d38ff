import { applyChange, applyChanges } from "../../core/changes/apply";
import { gains, type Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { deathSaveFor } from "../../core/commands/dying";
import { defineCommand } from "../../core/rolls/command";
import { rowFor } from "../../core/rolls/outcome";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { CommandFor } from "../../core/values/command";
import { SECONDS } from "../../core/values/durations";
import { Refusal } from "../../core/values/errors";
import { flag, initially, integer, optional } from "../../core/values/fields";
import { remark } from "../../core/values/reasons";
import { fixedRuling } from "../../core/values/rulings";
import { named, text } from "../../core/values/text";
import { PreparedCreature, usualVitalsOf } from "../../core/world/prepared-creature";
import { gameTime, State } from "../../core/world/state";
import { scoreOf } from "./scores";

export const STAND = "last-stand";
/** One fall to 0 or less: the rounds that are `gone`, when they were last counted, and whether the stand is `over`. */
const FALL = new State(STAND, { gone: initially(0, integer(0)), at: optional(gameTime()), over: flag() });
/** Counts the stands made since the last long rest. */
export const STOOD = "lastStands";
export const STAND_RULING = fixedRuling("lastStand");

const reachOf = (creature: PreparedCreature): number => scoreOf(creature, "lastStand").total;
const roundsGone = (creature: PreparedCreature): number => FALL.of(creature.source)?.gone ?? 0;
export const roundsLeft = (creature: PreparedCreature): number => Math.max(1, reachOf(creature) - roundsGone(creature));

function isReady(creature: PreparedCreature): boolean {
  const fall = FALL.of(creature.source);
  return reachOf(creature) > 0 && (fall ? !fall.over : !creature.counter(STOOD));
}

/** Outside a fight no turn counts its rounds, so the clock does. The round under way when it was last counted is free. */
const hasRunOut = (creature: PreparedCreature): boolean =>
  creature.world.now >= (FALL.of(creature.source)?.at ?? Infinity) + (roundsLeft(creature) + 1) * SECONDS.rounds;

const holds = (creature: PreparedCreature): boolean => isWithinReach(creature) && !hasRunOut(creature);

const isWithinReach = (creature: PreparedCreature): boolean =>
  isReady(creature) &&
  creature.health <= 0 &&
  creature.health >= -reachOf(creature) &&
  creature.pool(creature.world.game.health).max.total > 0 &&
  !creature.is("dead") &&
  !creature.is("stable");

const used = ({ id: to }: PreparedCreature): Change => ({
  kind: "counter",
  to,
  counter: STOOD,
  by: 1,
  tops: true,
  label: "",
});

const goesOn = (creature: PreparedCreature, gone: number): Change[] => [
  used(creature),
  FALL.set(
    creature,
    { gone, at: creature.world.now },
    { label: text("fortune.stand.left", { rounds: reachOf(creature) - gone }) },
  ),
];

/** Health comes back up to `least`, which is as low as the game itself lets it be. */
function ends(creature: PreparedCreature, why: string, least?: number): Change[] {
  const { health: pool, pools } = creature.world.game;
  const by = Math.max(0, (least ?? pools[pool]?.min ?? 0) - creature.health);
  return [
    { kind: "pool", to: creature.id, pool, by },
    FALL.set(creature, { over: true }, { label: text(`fortune.stand.${why}`) }),
  ];
}

function afterDamage(draft: Draft, before: PreparedCreature): void {
  // Health that was typed in, and not healed, leaves the last fall's record behind.
  if (before.health > 0) draft.setState(FALL.clear(before));
  const creature = draft.creature(before.id);
  if (creature.health > 0 || !isReady(creature) || (FALL.of(creature.source) && hasRunOut(creature))) return;
  const changes = !holds(creature) ? ends(creature, "fails") : FALL.of(creature.source) ? [] : goesOn(creature, 0);
  for (const change of changes) applyChange(draft, change);
}

function afterHealing(draft: Draft, before: PreparedCreature): void {
  if (draft.creature(before.id).health <= 0) return;
  if (holds(before)) applyChange(draft, used(before));
  draft.setState(FALL.clear(before));
}

function onTurn(creature: PreparedCreature, moment: "start" | "end"): Change[] {
  if (moment === "start" || !holds(creature)) return [];
  if (roundsLeft(creature) > 1) return goesOn(creature, roundsGone(creature) + 1);
  return [used(creature), ...ends(creature, "expires"), gains(creature, "dead")];
}

/** What else the game holds against it, such as Pain, is what it would hold against it at 1 health. */
function vitals(creature: PreparedCreature): string[] | undefined {
  if (!isWithinReach(creature)) return undefined;
  if (hasRunOut(creature)) return ["dead"];
  const { source, world } = creature;
  const { health } = world.game;
  const pools = { ...source.pools, [health]: { max: source.pools[health]?.max ?? null, value: 1 } };
  return [STAND, ...usualVitalsOf(new PreparedCreature({ ...source, pools }, world))];
}

/** The fight is over, and the game's own dying rules take over. */
export const collapse = defineCommand({
  name: "collapse",
  fields: {},
  immediate: true,
  resolve({ who, world }) {
    if (!holds(who)) throw new Refusal(text("fortune.stand.not", { who: named(who.id) }));
    const after = (changes: Change[]): PreparedCreature => applyChanges(world, changes, "").creature(who.id);
    // The Book promises a death save, even from a depth that the game would kill at.
    const least = after(ends(who, "collapses")).is("dead") ? 0 : undefined;
    const changes = [used(who), ...ends(who, "collapses", least)];
    const remarks = [remark(text("fortune.stand.combatOver"), world.from(STAND_RULING))];
    return {
      title: text("fortune.stand.title"),
      rows: [rowFor(who.id, { changes, remarks, offers: deathSaveFor(after(changes)) })],
    };
  },
});

export const lastStand: Subsystem = {
  overrideVitals: vitals,
  // One below its reach, so that a blow can be too much for it.
  floor: (creature, pool) =>
    pool === creature.world.game.health && isReady(creature) ? -reachOf(creature) - 1 : undefined,
  afterDamage,
  afterHealing,
  onTurn,
  afterCombat: (creature) =>
    holds(creature) ? [{ do: "collapse", who: creature.id } satisfies CommandFor<typeof collapse>] : [],
  barsRest: (creature) => (holds(creature) ? text("fortune.stand.noRest", { who: named(creature.id) }) : undefined),
};
