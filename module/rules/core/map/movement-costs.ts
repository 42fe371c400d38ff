import { MOVEMENT_RULINGS } from "../values/common-rulings";
import type { SpeedMode } from "../values/speed-modes";
import type { PreparedCreature } from "../world/prepared-creature";
import { speedsOf } from "../world/speeds";

const [OPEN, DIFFICULT, CRAWL, CLIMB] = [1, 2, 3, Infinity];
/** What a foot costs, from the easiest going to the hardest. */
const STEPS = [OPEN, DIFFICULT, CRAWL, CLIMB];

/** Each kind of bad ground, with the tags by which a `footing` rule can tell it. */
export const BAD_GROUND: Record<string, { cost: number; tags: string[] }> = {
  difficult: { cost: DIFFICULT, tags: [] },
  crawl: { cost: CRAWL, tags: [] },
  slope30: { cost: DIFFICULT, tags: ["slope"] },
  slope45: { cost: CRAWL, tags: ["slope"] },
  slope60: { cost: CLIMB, tags: ["slope", "steep"] },
};

/** The speed that each movement action draws on. */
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
  /** The feet that it has to spend. */
  speed: number;
  /** What a foot costs over open ground. */
  cost: number;
}

/** Nothing, if it cannot move that way. Anyone can try to swim or climb. */
export function paceOf(creature: PreparedCreature, gait: MovementAction): Pace | undefined {
  if (gait === "ceiling" && !creature.rules("ceiling").length) return undefined;
  const speeds = speedsOf(creature);
  const own = speeds[MOVEMENT_ACTIONS[gait]];
  const speed = own ?? (gait === "swim" || gait === "climb" ? speeds.ground : undefined);
  if (!speed) return undefined;
  const effort = own ? OPEN : creature.world.ruling(MOVEMENT_RULINGS.unaidedCost);
  const crawling = gait === "crawl" || creature.rules("crawls").length > 0;
  return { speed: speed.total, cost: Math.max(effort, crawling ? CRAWL : OPEN) };
}

/** What a foot of this ground costs. It hinders only those who go over it, and `footing` rules do not add up. */
export function groundCost(creature: PreparedCreature, gait: MovementAction, going: string, terrain: string): number {
  const ground = BAD_GROUND[going];
  if (!ground || MOVEMENT_ACTIONS[gait] !== "ground") return OPEN;
  const eased = creature
    .rules("footing", { tags: new Set(ground.tags) })
    .some(({ rule }) => (rule.terrain ?? terrain) === terrain);
  return STEPS[STEPS.indexOf(ground.cost) - Number(eased)] ?? OPEN;
}

/** What a foot through another creature's space costs. With a foe, this is after winning the contest to pass. */
export function passingCost(creature: PreparedCreature, other: PreparedCreature, ally: boolean): number {
  if (other.is("dead")) return OPEN;
  const rank = (one: PreparedCreature): number => creature.world.game.sizes.indexOf(one.source.size);
  const slips = creature
    .rules("passAllies")
    .some((one) => !ally || rank(other) - rank(creature) <= one.amount(one.rule.sizes));
  return slips ? OPEN : ally ? DIFFICULT : CRAWL;
}
