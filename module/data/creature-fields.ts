import {
  choice,
  EXTRAS,
  initially,
  integer,
  json,
  listOf,
  objectOf,
  optional,
  recordOf,
  SPEED_MODES,
  tagList,
  type Field,
  type Fields,
  type Game,
} from "@fourfold/rules";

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
  conditions: listOf(json()),
  marks: listOf(json()),
  receipts: listOf(json()),
  forgotten: initially(-1, integer(-1, Infinity)),
});
