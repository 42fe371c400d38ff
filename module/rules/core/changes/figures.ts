import type { Being } from "../being";
import type { Creature } from "../creature";
import { isObject } from "../read";
import { totalOf } from "../reasons";

/** How play moved a figure that is typed on the sheet. `from` is null for one that was blank. */
export interface FigureDelta {
  path: string;
  from: number | null;
  by: number;
}

const numbersIn = (value: unknown, path: string): [string, number][] =>
  isObject(value)
    ? Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, path ? `${path}.${key}` : key))
    : typeof value === "number"
      ? [[path, value]]
      : [];

/** By their paths in an actor's data: `level`, `stats.wisdom`, `pools.hp.max`, `baseSaves.will`. */
export function typedFigures({ level, stats, pools, fields }: Creature): Record<string, number | undefined> {
  const all = numbersIn({ ...fields, level, stats, pools }, "");
  return Object.fromEntries(all.filter(([path]) => !/^pools\..*\.value$/.test(path)));
}

/** What a figure counts as while it is blank. */
function blankOf(being: Being, path: string): number {
  const { scores, pools } = being.world.game;
  const [group, id = ""] = path.split(".");
  return group === "stats" ? scores.initial : group === "pools" ? totalOf(pools[id]?.max(being) ?? []) : 0;
}

export const figureAt = (being: Being, path: string): number =>
  typedFigures(being.creature)[path] ?? blankOf(being, path);

const put = (inside: unknown, [key, ...rest]: string[], value: unknown): unknown =>
  key === undefined
    ? value
    : Object.assign({}, inside, { [key]: put(isObject(inside) ? inside[key] : undefined, rest, value) });

export function withFigure(creature: Creature, path: string, value: number | null): Creature {
  const keys = path.split(".");
  const common = /^(level|stats|pools)\b/.test(path);
  const moved = put(creature, common ? keys : ["fields", ...keys], value);
  return Object.assign({}, creature, moved);
}

export function compareFigures(before: Being, after: Being): FigureDelta[] {
  const earlier = typedFigures(before.creature);
  return Object.entries(typedFigures(after.creature)).flatMap(([path, value = 0]) =>
    value === earlier[path] ? [] : { path, from: earlier[path] ?? null, by: value - figureAt(before, path) },
  );
}

export const reverseFigures = (being: Being, deltas: FigureDelta[]): Creature =>
  deltas.reduce((creature, { path, from, by }) => {
    const value = figureAt(being, path) - by;
    const least = path.startsWith("stats.")
      ? being.world.game.scores.min
      : /^(level|pools)\b/.test(path)
        ? 0
        : -Infinity;
    return withFigure(creature, path, from === null && value === blankOf(being, path) ? null : Math.max(least, value));
  }, being.creature);
