import { MOVEMENT_RULINGS } from "../values/common-rulings";
import type { SpeedMode } from "../values/speed-modes";
import type { PreparedCreature } from "../world/prepared-creature";
import { speedsOf } from "../world/speeds";

const [OPEN, DIFFICULT, CRAWL, CLIMB] = [1, 2, 3, Infinity];
/** The cost per foot, from the easiest ground to the hardest. A `footing` rule moves one step down this list. */
const STEPS = [OPEN, DIFFICULT, CRAWL, CLIMB];

/** Each kind of difficult ground, with the tags that a `footing` rule can test. */
export const BAD_GROUND: Record<string, { cost: number; tags: string[] }> = {
  difficult: { cost: DIFFICULT, tags: [] },
  crawl: { cost: CRAWL, tags: [] },
  slope30: { cost: DIFFICULT, tags: ["slope"] },
  slope45: { cost: CRAWL, tags: ["slope"] },
  slope60: { cost: CLIMB, tags: ["slope", "steep"] },
};

/** The speed that each movement action uses. */
export const MOVEMENT_ACTIONS = {
  walk: "ground",
  crawl: "ground",
  fly: "fly",
  swim: "swim",
  climb: "climb",
  burrow: "burrow",
  swing: "swing",
  ceiling: "climb",
} satisfies Record<string, SpeedMode>;
export type MovementAction = keyof typeof MOVEMENT_ACTIONS;

export const isMovementAction = (action: string): action is MovementAction => Object.hasOwn(MOVEMENT_ACTIONS, action);

export interface Pace {
  /** The feet of movement available. */
  speed: number;
  /** What a foot costs over open ground. */
  cost: number;
}

/** Undefined if the creature cannot move that way. Any creature can try to swim or climb. */
export function paceOf(creature: PreparedCreature, action: MovementAction): Pace | undefined {
  if (action === "ceiling" && !creature.rules("ceiling").length) return undefined;
  const speeds = speedsOf(creature);
  const own = speeds[MOVEMENT_ACTIONS[action]];
  const speed = own ?? (action === "swim" || action === "climb" ? speeds.ground : undefined);
  if (!speed) return undefined;
  const effort = own ? OPEN : creature.world.ruling(MOVEMENT_RULINGS.unaidedCost);
  const crawling = action === "crawl" || creature.rules("crawls").length > 0;
  return { speed: speed.total, cost: Math.max(effort, crawling ? CRAWL : OPEN) };
}

/** The cost per foot of a kind of ground. Only ground movement is slowed, and several `footing` rules count as one. */
export function groundCost(
  creature: PreparedCreature,
  action: MovementAction,
  groundKind: string,
  terrain: string,
): number {
  const ground = BAD_GROUND[groundKind];
  if (!ground || MOVEMENT_ACTIONS[action] !== "ground") return OPEN;
  const eased = creature
    .rules("footing", { tags: new Set(ground.tags) })
    .some(({ rule }) => (rule.terrain ?? terrain) === terrain);
  return STEPS[STEPS.indexOf(ground.cost) - Number(eased)] ?? OPEN;
}

/** The cost per foot through another creature's space. For an enemy, this assumes that the contest to pass was won. */
export function passingCost(creature: PreparedCreature, other: PreparedCreature, ally: boolean): number {
  if (other.is("dead")) return OPEN;
  const sizeIndex = (one: PreparedCreature): number => creature.world.game.sizes.indexOf(one.source.size);
  const passesFreely = creature
    .rules("passAllies")
    .some((one) => !ally || sizeIndex(other) - sizeIndex(creature) <= one.amount(one.rule.sizes));
  return passesFreely ? OPEN : ally ? DIFFICULT : CRAWL;
}
