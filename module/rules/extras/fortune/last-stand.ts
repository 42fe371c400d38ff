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
/**
 * The current Last Stand: the rounds that are `gone`, the game time `at` which they were counted, and whether it is
 * `over`.
 */
const CURRENT_STAND = new State(STAND, { gone: initially(0, integer(0)), at: optional(gameTime()), over: flag() });
/** Counts the Last Stands made since the last long rest. */
export const STANDS_MADE = "lastStands";
export const STAND_RULING = fixedRuling("lastStand");

/** The Last Stand score. It is both the number of rounds and how far below 0 health may fall. */
const standScore = (creature: PreparedCreature): number => scoreOf(creature, "lastStand").total;
const roundsGone = (creature: PreparedCreature): number => CURRENT_STAND.of(creature.source)?.gone ?? 0;
export const roundsLeft = (creature: PreparedCreature): number =>
  Math.max(1, standScore(creature) - roundsGone(creature));

function isReady(creature: PreparedCreature): boolean {
  const stand = CURRENT_STAND.of(creature.source);
  return standScore(creature) > 0 && (stand ? !stand.over : !creature.counter(STANDS_MADE));
}

/**
 * Outside a fight there are no turns, so game time counts the rounds. The round in progress at the last count is free.
 */
function hasRunOut(creature: PreparedCreature): boolean {
  const at = CURRENT_STAND.of(creature.source)?.at;
  return at !== undefined && creature.world.now >= at + (roundsLeft(creature) + 1) * SECONDS.rounds;
}

const isInLastStand = (creature: PreparedCreature): boolean => isWithinLimit(creature) && !hasRunOut(creature);

const isWithinLimit = (creature: PreparedCreature): boolean =>
  isReady(creature) &&
  creature.health <= 0 &&
  creature.health >= -standScore(creature) &&
  creature.pool(creature.world.game.health).max.total > 0 &&
  !creature.is("dead") &&
  !creature.is("stable");

const countAsUsed = ({ id: to }: PreparedCreature): Change => ({
  kind: "counter",
  to,
  counter: STANDS_MADE,
  by: 1,
  tops: true,
  label: "",
});

const continueStand = (creature: PreparedCreature, gone: number): Change[] => [
  countAsUsed(creature),
  CURRENT_STAND.set(
    creature,
    { gone, at: creature.world.now },
    { label: text("fortune.stand.left", { rounds: standScore(creature) - gone }) },
  ),
];

/** Ends the Last Stand, and raises health to `least`, which defaults to the game's usual minimum. */
function endStand(creature: PreparedCreature, why: string, least?: number): Change[] {
  const { health: pool, pools } = creature.world.game;
  const by = Math.max(0, (least ?? pools[pool]?.min ?? 0) - creature.health);
  return [
    { kind: "pool", to: creature.id, pool, by },
    CURRENT_STAND.set(creature, { over: true }, { label: text(`fortune.stand.${why}`) }),
  ];
}

function afterDamage(draft: Draft, before: PreparedCreature): void {
  // Clear any record of an earlier Last Stand. One is left behind if health was typed in rather than healed.
  if (before.health > 0) draft.setState(CURRENT_STAND.clear(before));
  const creature = draft.creature(before.id);
  if (creature.health > 0 || !isReady(creature) || (CURRENT_STAND.of(creature.source) && hasRunOut(creature))) return;
  const changes = !isInLastStand(creature)
    ? endStand(creature, "fails")
    : CURRENT_STAND.of(creature.source)
      ? []
      : continueStand(creature, 0);
  for (const change of changes) applyChange(draft, change);
}

function afterHealing(draft: Draft, before: PreparedCreature): void {
  if (draft.creature(before.id).health <= 0) return;
  if (isInLastStand(before)) applyChange(draft, countAsUsed(before));
  draft.setState(CURRENT_STAND.clear(before));
}

function onTurn(creature: PreparedCreature, moment: "start" | "end"): Change[] {
  if (moment === "start" || !isInLastStand(creature)) return [];
  if (roundsLeft(creature) > 1) return continueStand(creature, roundsGone(creature) + 1);
  return [countAsUsed(creature), ...endStand(creature, "expires"), gains(creature, "dead")];
}

/** During a Last Stand, a creature has the conditions that it would have at 1 health, such as those from Pain. */
function vitals(creature: PreparedCreature): string[] | undefined {
  if (!isWithinLimit(creature)) return undefined;
  if (hasRunOut(creature)) return ["dead"];
  const { source, world } = creature;
  const { health } = world.game;
  const pools = { ...source.pools, [health]: { max: source.pools[health]?.max ?? null, value: 1 } };
  return [STAND, ...usualVitalsOf(new PreparedCreature({ ...source, pools }, world))];
}

/** Ends a Last Stand when the fight is over. The game's own dying rules then apply. */
export const collapse = defineCommand({
  name: "collapse",
  fields: {},
  immediate: true,
  resolve({ who, world }) {
    if (!isInLastStand(who)) throw new Refusal(text("fortune.stand.not", { who: named(who.id) }));
    const after = (changes: Change[]): PreparedCreature => applyChanges(world, changes, "").creature(who.id);
    // The rulebook promises a death save, so health rises to 0 if the game would otherwise kill the creature outright.
    const least = after(endStand(who, "collapses")).is("dead") ? 0 : undefined;
    const changes = [countAsUsed(who), ...endStand(who, "collapses", least)];
    const remarks = [remark(text("fortune.stand.combatOver"), world.from(STAND_RULING))];
    return {
      title: text("fortune.stand.title"),
      rows: [rowFor(who.id, { changes, remarks, offers: deathSaveFor(after(changes)) })],
    };
  },
});

export const lastStand: Subsystem = {
  overrideVitals: vitals,
  // One point below the Last Stand's limit, so that a big enough hit can exceed the limit.
  floor: (creature, pool) =>
    pool === creature.world.game.health && isReady(creature) ? -standScore(creature) - 1 : undefined,
  afterDamage,
  afterHealing,
  onTurn,
  afterCombat: (creature) =>
    isInLastStand(creature) ? [{ do: "collapse", who: creature.id } satisfies CommandFor<typeof collapse>] : [],
  barsRest: (creature) =>
    isInLastStand(creature) ? text("fortune.stand.noRest", { who: named(creature.id) }) : undefined,
};
