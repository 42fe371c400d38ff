import type { PreparedCreature } from "../world/prepared-creature";
import type { CreatureSource } from "../world/creature-source";
import { isObject } from "../values/read";
import { totalOf } from "../values/reasons";

const numbersIn = (value: unknown, path: string): [string, number][] =>
  isObject(value)
    ? Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, path ? `${path}.${key}` : key))
    : typeof value === "number"
      ? [[path, value]]
      : [];

/**
 * The numbers typed on the sheet, by path in the actor's data: `level`, `stats.wisdom`, `pools.hp.max`,
 * `baseSaves.will`.
 */
function typedFigures({ level, stats, pools, fields }: CreatureSource): Record<string, number | undefined> {
  const all = numbersIn({ ...fields, level, stats, pools }, "");
  return Object.fromEntries(all.filter(([path]) => !/^pools\..*\.value$/.test(path)));
}

/** The value that is used while the field at `path` is blank. */
function defaultAt(creature: PreparedCreature, path: string): number {
  const { scores, pools } = creature.world.game;
  const [group, id = ""] = path.split(".");
  return group === "stats" ? scores.initial : group === "pools" ? totalOf(pools[id]?.max(creature) ?? []) : 0;
}

export const figureAt = (creature: PreparedCreature, path: string): number =>
  typedFigures(creature.source)[path] ?? defaultAt(creature, path);

const setIn = (inside: unknown, [key, ...rest]: string[], value: unknown): unknown =>
  key === undefined
    ? value
    : Object.assign({}, inside, { [key]: setIn(isObject(inside) ? inside[key] : undefined, rest, value) });

export function withFigure(source: CreatureSource, path: string, value: number): CreatureSource {
  const keys = path.split(".");
  const common = /^(level|stats|pools)\b/.test(path);
  const moved = setIn(source, common ? keys : ["fields", ...keys], value);
  return Object.assign({}, source, moved);
}
