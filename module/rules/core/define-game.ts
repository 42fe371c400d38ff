import type { Game } from "./world/game";

/** One topic of a game, such as its magic. */
export type Part = Partial<Omit<Game, "id">>;

/** Hooks to which every part may add. Of any other hook a game has one. */
const SHARED_HOOKS = [
  "innateItems",
  "panels",
  "onTurn",
  "onRest",
  "vitals",
  "statActions",
  "afterDamage",
  "afterHealing",
];

function joined(key: string, earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier)) return earlier.concat(later);
  if (typeof earlier === "object") return Object.assign({}, earlier, later);
  if (typeof earlier !== "function" || typeof later !== "function") return later;
  if (key === "forbidsChange") return (...args: unknown[]) => earlier(...args) ?? later(...args);
  if (!SHARED_HOOKS.includes(key)) return later;
  return (...args: unknown[]) => [earlier(...args), later(...args)].flat();
}

/** Lists are joined, records merged, shared hooks run in order, and the first objection stands. Anything else is the last part's. */
export const assemble = (base: Game, parts: Part[]): Game =>
  parts
    .flatMap((part) => Object.entries(part))
    .reduce((game, [key, value]) => ({ ...game, [key]: joined(key, Reflect.get(game, key), value) }), base);
