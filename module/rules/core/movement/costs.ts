import type { Being } from "../being";
import type { SpeedMode } from "./modes";
import { MOVEMENT_RULINGS } from "./rulings";
import { speedsOf } from "./speeds";

const [OPEN, DIFFICULT, CRAWL, CLIMB] = [1, 2, 3, Infinity];
/** What a foot costs, from the easiest going to the hardest. */
const STEPS = [OPEN, DIFFICULT, CRAWL, CLIMB];

/** Each kind of bad ground, with the tags by which a `footing` rule can tell it. */
export const GOINGS: Record<string, { cost: number; tags: string[] }> = {
  difficult: { cost: DIFFICULT, tags: [] },
  crawl: { cost: CRAWL, tags: [] },
  slope30: { cost: DIFFICULT, tags: ["slope"] },
  slope45: { cost: CRAWL, tags: ["slope"] },
  slope60: { cost: CLIMB, tags: ["slope", "steep"] },
};

/** The speed that each movement action draws on. */
export const GAITS = {
  walk: "ground",
  crawl: "ground",
  fly: "fly",
  swim: "swim",
  climb: "climb",
  burrow: "burrow",
  swing: "swing",
  ceiling: "climb",
} satisfies Record<string, SpeedMode>;
export type Gait = keyof typeof GAITS;

export const isGait = (action: string): action is Gait => Object.hasOwn(GAITS, action);

export interface Pace {
  /** The feet that it has to spend. */
  speed: number;
  /** What a foot costs over open ground. */
  cost: number;
}

/** Nothing, if it cannot move that way. Anyone can try to swim or climb. */
export function paceOf(being: Being, gait: Gait): Pace | undefined {
  if (gait === "ceiling" && !being.rules("ceiling").length) return undefined;
  const speeds = speedsOf(being);
  const own = speeds[GAITS[gait]];
  const speed = own ?? (gait === "swim" || gait === "climb" ? speeds.ground : undefined);
  if (!speed) return undefined;
  const effort = own ? OPEN : being.world.ruling(MOVEMENT_RULINGS.unaidedCost);
  const crawling = gait === "crawl" || being.rules("crawls").length > 0;
  return { speed: speed.total, cost: Math.max(effort, crawling ? CRAWL : OPEN) };
}

/** What a foot of this ground costs. It hinders only those who go over it, and `footing` rules do not add up. */
export function groundCost(being: Being, gait: Gait, going: string, terrain: string): number {
  const ground = GOINGS[going];
  if (!ground || GAITS[gait] !== "ground") return OPEN;
  const eased = being
    .rules("footing", { tags: new Set(ground.tags) })
    .some(({ rule }) => (rule.terrain ?? terrain) === terrain);
  return STEPS[STEPS.indexOf(ground.cost) - Number(eased)] ?? OPEN;
}

/** What a foot through another creature's space costs. With a foe, this is after winning the contest to pass. */
export function passingCost(being: Being, other: Being, ally: boolean): number {
  if (other.is("dead")) return OPEN;
  const rank = (one: Being): number => being.world.game.sizes.indexOf(one.creature.size);
  const slips = being
    .rules("passAllies")
    .some((one) => !ally || rank(other) - rank(being) <= one.amount(one.rule.sizes));
  return slips ? OPEN : ally ? DIFFICULT : CRAWL;
}
