import { PreparedCreature } from "../../core/world/prepared-creature";
import { applyChange, applyChanges } from "../../core/changes/apply";
import { gains, type Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/rolls/command";
import { SECONDS } from "../../core/values/durations";
import { Refusal } from "../../core/values/errors";
import { deathSaveFor } from "../../core/commands/dying";
import { rowFor } from "../../core/rolls/outcome";
import { remark } from "../../core/values/reasons";
import type { Extra } from "../../core/ruleset";
import { fixedRuling } from "../../core/values/rulings";
import { named, text, type Text } from "../../core/values/text";
import { scoreOf } from "./scores";

/** The condition, and the mark that follows one fall to 0 or less: the rounds `gone`, and whether the stand is `over`. */
export const STAND = "last-stand";
/** Counts the stands made since the last long rest. */
export const STOOD = "lastStands";
export const STAND_RULING = fixedRuling("lastStand");

const reachOf = (creature: PreparedCreature): number => scoreOf(creature, "lastStand").total;
const roundsGone = (creature: PreparedCreature): number => Number(creature.mark(STAND)?.data.gone ?? 0);
export const roundsLeft = (creature: PreparedCreature): number => Math.max(1, reachOf(creature) - roundsGone(creature));

function isReady(creature: PreparedCreature): boolean {
  const fall = creature.mark(STAND);
  return reachOf(creature) > 0 && (fall ? !fall.data.over : !creature.counter(STOOD));
}

/** Outside a fight no turn counts its rounds, so the clock does. The round under way when it was last counted is free. */
const hasRunOut = (creature: PreparedCreature): boolean =>
  creature.world.now >= Number(creature.mark(STAND)?.data.at ?? Infinity) + (roundsLeft(creature) + 1) * SECONDS.rounds;

const holds = (creature: PreparedCreature): boolean => isWithinReach(creature) && !hasRunOut(creature);

const isWithinReach = (creature: PreparedCreature): boolean =>
  isReady(creature) &&
  creature.health <= 0 &&
  creature.health >= -reachOf(creature) &&
  creature.pool(creature.world.game.health).max.total > 0 &&
  !creature.is("dead") &&
  !creature.is("stable");

const note = (
  { id: to }: PreparedCreature,
  data: { gone?: number; at?: number; over?: boolean } | null,
  label?: Text,
): Change => ({
  kind: "mark",
  to,
  key: STAND,
  mark: data && { data },
  label,
});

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
  note(creature, { gone, at: creature.world.now }, text("fortune.stand.left", { rounds: reachOf(creature) - gone })),
];

/** Health comes back up to `least`, which is as low as the game itself lets it be. */
function ends(creature: PreparedCreature, why: string, least?: number): Change[] {
  const { health: pool, pools } = creature.world.game;
  const by = Math.max(0, (least ?? pools[pool]?.min ?? 0) - creature.health);
  return [{ kind: "pool", to: creature.id, pool, by }, note(creature, { over: true }, text(`fortune.stand.${why}`))];
}

function afterDamage(draft: Draft, before: PreparedCreature): void {
  // Health that was typed in, and not healed, leaves the last fall's mark behind.
  if (before.health > 0 && before.mark(STAND)) draft.setMark(before.id, STAND, null);
  const creature = draft.creature(before.id);
  if (creature.health > 0 || !isReady(creature) || (creature.mark(STAND) && hasRunOut(creature))) return;
  const changes = !holds(creature) ? ends(creature, "fails") : creature.mark(STAND) ? [] : goesOn(creature, 0);
  for (const change of changes) applyChange(draft, change);
}

function afterHealing(draft: Draft, before: PreparedCreature): void {
  if (draft.creature(before.id).health <= 0) return;
  if (holds(before)) applyChange(draft, used(before));
  if (before.mark(STAND)) draft.setMark(before.id, STAND, null);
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
  return [STAND, ...world.game.vitals(new PreparedCreature({ ...source, pools }, world))];
}

/** The fight is over, and the game's own dying rules take over. */
export const collapse = defineCommand({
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

export const lastStand: Partial<Extra> = {
  vitals,
  // One below its reach, so that a blow can be too much for it.
  floor: (creature, pool) =>
    pool === creature.world.game.health && isReady(creature) ? -reachOf(creature) - 1 : undefined,
  afterDamage,
  afterHealing,
  onTurn,
  afterCombat: (creature) => (holds(creature) ? [{ do: "collapse", who: creature.id }] : []),
  barsRest: (creature) => (holds(creature) ? text("fortune.stand.noRest", { who: named(creature.id) }) : undefined),
};
