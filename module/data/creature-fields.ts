import {
  choice,
  EXTRAS,
  initially,
  integer,
  objectOf,
  optional,
  recordOf,
  SPEED_MODES,
  tagList,
  type Field,
  type Fields,
  type Game,
} from "@fourfold/rules";
import { list, number, object, OPTIONAL, shape, string, type Schema } from "./fields";

/** The keys of `system.bonuses`, which users' own Active Effects can add to. */
export const BONUSES = ["attack", "check", "save", "damage", "defense"] as const;

const each = <T>(keys: readonly string[], field: Field<T>): Field<Record<string, T | undefined>> =>
  objectOf(Object.fromEntries(keys.map((key) => [key, field])));

const scoreField = ({ initial, min, max }: Game["scores"]): Field<number> => initially(initial, integer(min, max));

/**
 * The actor fields that the game and the extras add. Every extra's fields are stored even while it is off, so that
 * switching it off loses nothing.
 */
export const typedFields = (gameRules: Game): Fields =>
  Object.assign({}, gameRules.creatureFields, ...EXTRAS.map((extra) => extra.creatureFields));

export const creatureFields = ({ scores, stats, statsIn, pools, sizes }: Game): Fields => ({
  level: initially(1, integer(0, 1000)),
  size: optional(choice(sizes)),
  tags: tagList(),
  speeds: each(SPEED_MODES, optional(integer(0, 10_000))),
  // Where a world can edit its list of stats, a record keeps the score of a stat that was removed from the list.
  stats: statsIn ? recordOf(scoreField(scores)) : each(stats, scoreField(scores)),
  pools: each(Object.keys(pools), objectOf({ value: optional(integer()), max: optional(integer(0)) })),
  bonuses: each(BONUSES, initially(0, integer())),
  counters: recordOf(integer(0)),
});

/** The conditions and the state records. No form edits them, so they are declared for Foundry alone. */
export const stateSchema = (): Schema => ({
  conditions: list(
    shape({
      key: string(),
      id: string(),
      cause: string(OPTIONAL),
      item: string(OPTIONAL),
      tags: list(string(), OPTIONAL),
      expires: number(OPTIONAL),
      until: shape({ of: string(), moment: string(), from: number(OPTIONAL) }, OPTIONAL),
      definition: object([], OPTIONAL),
      bearer: string(OPTIONAL),
    }),
  ),
  marks: list(shape({ key: string(), covers: list(string(), OPTIONAL), data: object(), bearer: string(OPTIONAL) })),
  // The game time at which the actor was exported or put into a compendium. An actor in a world has none.
  exportedAt: number({ ...OPTIONAL, nullable: true }),
  // Format 1 kept receipts for undo. The world's upgrade puts them into the history, and nothing else reads them.
  receipts: list(object(), OPTIONAL),
  forgotten: number(OPTIONAL),
});
