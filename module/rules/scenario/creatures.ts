import type { CreatureSource } from "../core/world/creature-source";
import { BadInput, pathTo, within } from "../core/values/errors";
import {
  choice,
  flag,
  identifier,
  initially,
  integer,
  json,
  listOf,
  objectOf,
  optional,
  plainText,
  recordOf,
  tagList,
  type Fields,
} from "../core/values/fields";
import { COMMON_ITEM_TYPES, ITEM_FIELDS, type Item } from "../core/world/item";
import { isObject, notOneOf, pickFields, read, readFields } from "../core/values/read";
import { grantsOf, isSpecies, sizeFrom } from "../core/world/species";
import { text, type Json } from "../core/values/text";
import { readDeclaration, readValue } from "../core/world/traits/parameters";
import type { World } from "../core/world/world";

const typeFields = (world: World, type: string): Fields => world.game.itemTypes[type]?.fields ?? {};

/**
 * Item fields that every game accepts, so that one item works in any scenario. A game ignores those that it has no rule
 * for.
 */
const PORTABLE: Record<string, Fields> = {
  weapon: { weight: optional(integer(0)), pain: optional(integer(0)), twoHanded: flag(), finesse: flag() },
  spell: { level: optional(integer(0)) },
};

function itemFromEntry(world: World, { use, id, ...overrides }: Record<string, unknown>): Item {
  const entry = world.config.entries.find(({ slug, type }) => slug === use && type !== "condition");
  if (!entry) throw new BadInput("use", text("error.entry", { found: JSON.stringify(use) }));
  const parameters = entry.parameters.map(readDeclaration);
  const fields = typeFields(world, entry.type);
  const given = readFields(
    Object.fromEntries(
      [...parameters.map((one) => one.id), ...Object.keys(fields)].map((key) => [key, optional(json())]),
    ),
    overrides,
  );
  const merged = Object.fromEntries(Object.keys(fields).map((key) => [key, given[key] ?? entry.fields[key]]));
  const chosen = parameters.map((parameter): Json => {
    const value = given[parameter.id] ?? parameter.value;
    readValue(parameter, value);
    return { ...parameter, value };
  });
  return {
    ...entry,
    id: read(initially(entry.slug, identifier()), id, "id"),
    parameters: chosen,
    fields: readFields(fields, merged),
  };
}

function inlineItem(world: World, given: Record<string, unknown>): Item {
  const heading = {
    id: identifier(),
    type: choice([...COMMON_ITEM_TYPES, ...Object.keys(world.game.itemTypes)]),
    name: optional(plainText()),
  };
  const { id, type, name = id } = pickFields(heading, given);
  const fields = typeFields(world, type);
  readFields({ ...heading, ...ITEM_FIELDS, ...PORTABLE[type], ...fields }, given);
  const { slug = id, ...common } = pickFields(ITEM_FIELDS, given);
  return { ...common, id, slug, type, name, fields: pickFields(fields, given) };
}

function readItems(world: World, list: Json[]): Item[] {
  const ids = new Set<string>();
  return list.map((given, index) =>
    within(pathTo("items", index), () => {
      if (!isObject(given)) throw new BadInput("", text("error.object", { found: JSON.stringify(given) }));
      const item = "use" in given ? itemFromEntry(world, given) : inlineItem(world, given);
      const [problem] = world.compiled(item).problems;
      if (problem !== undefined) throw new BadInput("", problem);
      if (ids.has(item.id) && "id" in given) throw new BadInput("id", text("error.twice"));
      const id = ids.has(item.id) ? `${item.id}-${index}` : item.id;
      ids.add(id);
      return { ...item, id };
    }),
  );
}

export function readCreature(world: World, id: string, given: unknown): CreatureSource {
  const { game, rulesets } = world;
  const typed: Fields = Object.assign({}, ...rulesets.map(({ creatureFields }) => creatureFields));
  const counted = rulesets.flatMap(({ counters }) => counters).map((counter) => counter.split(":"));
  const counterFields: Fields = Object.fromEntries(
    counted.map(([group = "", part]) => {
      const parts = counted.filter(([other]) => other === group).map(([, one = ""]) => one);
      return [group, part ? recordOf(integer(0), parts) : initially(0, integer(0))];
    }),
  );
  const common = {
    name: initially(id, plainText()),
    npc: flag(),
    level: initially(1, integer(0, 1000)),
    size: optional(choice(game.sizes)),
    tags: tagList(),
    speeds: recordOf(integer(0)),
    stats: recordOf(integer(game.scores.min, game.scores.max), world.stats),
    pools: recordOf(objectOf({ value: optional(integer()), max: optional(integer(0)) }), Object.keys(game.pools)),
    conditions: listOf(plainText()),
    items: listOf(json()),
  };
  const all = readFields({ ...common, ...typed, ...counterFields }, given);
  const { pools, conditions, items, ...plain } = pickFields(common, all);
  for (const [pool, { value = 0, max = Infinity }] of Object.entries(pools)) {
    if (value > max) throw new BadInput(`pools.${pool}.value`, text("error.most", { found: value, max }));
  }
  const own = readItems(world, items);
  const species = own.find(isSpecies);
  const granted = species ? grantsOf(species, world.config.entries, own) : [];
  return {
    ...plain,
    size: plain.size ?? sizeFrom(own),
    id,
    pools: Object.fromEntries(
      Object.entries(pools).map(([pool, { value = null, max = null }]) => [pool, { value, max }]),
    ),
    counters: Object.fromEntries(
      Object.entries(pickFields(counterFields, all)).flatMap(([group, count]) =>
        isObject(count)
          ? Object.entries(count).map(([part, one]) => [`${group}:${part}`, Number(one)])
          : [[group, Number(count)]],
      ),
    ),
    conditions: conditions.map((condition, index) => {
      if (!world.condition(condition)) throw notOneOf(`conditions.${index}`, condition, world.vocabulary("condition"));
      return { key: `start/${condition}`, id: condition };
    }),
    marks: [],
    items: [...own, ...granted.map(({ item }) => ({ ...item, id: item.slug }))],
    fields: pickFields(typed, all),
  };
}
