import { Being } from "../../core/being";
import { applyChange, applyChanges } from "../../core/changes/apply";
import { gains, type Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/command";
import { SECONDS } from "../../core/durations";
import { Refusal } from "../../core/errors";
import { deathSaveFor } from "../../core/health/dying";
import { rowFor } from "../../core/outcome";
import { remark } from "../../core/reasons";
import type { Extra } from "../../core/ruleset";
import { fixedRuling } from "../../core/rulings";
import { named, text, type Text } from "../../core/text";
import { scoreOf } from "./scores";

/** The condition, and the mark that follows one fall to 0 or less: the rounds `gone`, and whether the stand is `over`. */
export const STAND = "last-stand";
/** Counts the stands made since the last long rest. */
export const STOOD = "lastStands";
export const STAND_RULING = fixedRuling("lastStand");

const reachOf = (being: Being): number => scoreOf(being, "lastStand").total;
const roundsGone = (being: Being): number => Number(being.mark(STAND)?.data.gone ?? 0);
export const roundsLeft = (being: Being): number => Math.max(1, reachOf(being) - roundsGone(being));

function isReady(being: Being): boolean {
  const fall = being.mark(STAND);
  return reachOf(being) > 0 && (fall ? !fall.data.over : !being.counter(STOOD));
}

/** Outside a fight no turn counts its rounds, so the clock does. The round under way when it was last counted is free. */
const hasRunOut = (being: Being): boolean =>
  being.world.now >= Number(being.mark(STAND)?.data.at ?? Infinity) + (roundsLeft(being) + 1) * SECONDS.rounds;

const holds = (being: Being): boolean => isWithinReach(being) && !hasRunOut(being);

const isWithinReach = (being: Being): boolean =>
  isReady(being) &&
  being.health <= 0 &&
  being.health >= -reachOf(being) &&
  being.pool(being.world.game.health).max.total > 0 &&
  !being.is("dead") &&
  !being.is("stable");

const note = (
  { id: to }: Being,
  data: { gone?: number; at?: number; over?: boolean } | null,
  label?: Text,
): Change => ({
  kind: "mark",
  to,
  key: STAND,
  mark: data && { data },
  label,
});

const used = ({ id: to }: Being): Change => ({ kind: "counter", to, counter: STOOD, by: 1, tops: true, label: "" });

const goesOn = (being: Being, gone: number): Change[] => [
  used(being),
  note(being, { gone, at: being.world.now }, text("fortune.stand.left", { rounds: reachOf(being) - gone })),
];

/** Health comes back up to `least`, which is as low as the game itself lets it be. */
function ends(being: Being, why: string, least?: number): Change[] {
  const { health: pool, pools } = being.world.game;
  const by = Math.max(0, (least ?? pools[pool]?.min ?? 0) - being.health);
  return [{ kind: "pool", to: being.id, pool, by }, note(being, { over: true }, text(`fortune.stand.${why}`))];
}

function afterDamage(draft: Draft, before: Being): void {
  // Health that was typed in, and not healed, leaves the last fall's mark behind.
  if (before.health > 0 && before.mark(STAND)) draft.setMark(before.id, STAND, null);
  const being = draft.being(before.id);
  if (being.health > 0 || !isReady(being) || (being.mark(STAND) && hasRunOut(being))) return;
  const changes = !holds(being) ? ends(being, "fails") : being.mark(STAND) ? [] : goesOn(being, 0);
  for (const change of changes) applyChange(draft, change);
}

function afterHealing(draft: Draft, before: Being): void {
  if (draft.being(before.id).health <= 0) return;
  if (holds(before)) applyChange(draft, used(before));
  if (before.mark(STAND)) draft.setMark(before.id, STAND, null);
}

function onTurn(being: Being, moment: "start" | "end"): Change[] {
  if (moment === "start" || !holds(being)) return [];
  if (roundsLeft(being) > 1) return goesOn(being, roundsGone(being) + 1);
  return [used(being), ...ends(being, "expires"), gains(being, "dead")];
}

/** What else the game holds against it, such as Pain, is what it would hold against it at 1 health. */
function vitals(being: Being): string[] | undefined {
  if (!isWithinReach(being)) return undefined;
  if (hasRunOut(being)) return ["dead"];
  const { creature, world } = being;
  const { health } = world.game;
  const pools = { ...creature.pools, [health]: { max: creature.pools[health]?.max ?? null, value: 1 } };
  return [STAND, ...world.game.vitals(new Being({ ...creature, pools }, world))];
}

/** The fight is over, and the game's own dying rules take over. */
export const collapse = defineCommand({
  fields: {},
  immediate: true,
  resolve({ who, world }) {
    if (!holds(who)) throw new Refusal(text("fortune.stand.not", { who: named(who.id) }));
    const after = (changes: Change[]): Being => applyChanges(world, changes, "").being(who.id);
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
  floor: (being, pool) => (pool === being.world.game.health && isReady(being) ? -reachOf(being) - 1 : undefined),
  afterDamage,
  afterHealing,
  onTurn,
  afterCombat: (being) => (holds(being) ? [{ do: "collapse", who: being.id }] : []),
  barsRest: (being) => (holds(being) ? text("fortune.stand.noRest", { who: named(being.id) }) : undefined),
};
