import { hasNoScores } from "../commands/level";
import { rounded } from "../commands/purse";
import { attempt, UserError } from "../values/errors";
import { text, type Json, type Text } from "../values/text";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";
import { grantsOf, isSpecies, sizeFrom, type Grant } from "../world/species";
import type { World } from "../world/world";
import { sheetHooks } from "./hooks";

/** A step of the builder in which things are bought from an allowance. */
export interface Shop {
  allowance(creature: PreparedCreature): number;
  /** Undefined for an item that this shop does not sell. */
  priceOf(creature: PreparedCreature, item: Item): number | undefined;
  /** Why the creature cannot buy the item. */
  bars?(creature: PreparedCreature, item: Item): Text | undefined;
  /** The item as the creature receives it. A shop without `pack` sells at most one of each item. */
  pack?(creature: PreparedCreature, item: Item, quantity: number): Item;
  /** Converts the unspent allowance to counters, such as the purse. Without `change`, the remainder is dropped. */
  change?(left: number): Record<string, number>;
}

/** How a game makes a new character. */
export interface Builder {
  /** The starting value of each score, the points to spend, and the most points that one score can take. */
  pointBuy(world: World): { start: number; points: number; most: number };
  /** Why the scores cannot be set yet. */
  bars?(blank: PreparedCreature): Text | undefined;
  /** The shops, by the id of their builder step. */
  shops: Record<string, Shop>;
}

/** A player's choices so far. Items are given by the ids of their compendium entries. */
export interface Build {
  species?: string;
  picks: Record<string, Json>;
  points: Record<string, number>;
  bought: Record<string, number>;
}

export interface BuildReview {
  /** The character as it would be. */
  creature: PreparedCreature;
  species?: Item;
  grants: Grant[];
  steps: Record<string, { total: number; left: number; items: Item[] }>;
  /** Exceeded limits and missing choices. Any problem stops the build. */
  problems: { step: string; why: Text }[];
}

/** Whether to offer the character builder for this creature. */
export const isUnbuilt = (creature: PreparedCreature): boolean =>
  sheetHooks(creature.world, "builder").length > 0 && !creature.source.npc && hasNoScores(creature);

/** Works out the character that `build` would make of `blank`, which has no species. */
export function reviewBuild(
  builder: Builder,
  blank: PreparedCreature,
  entries: readonly Item[],
  build: Build,
): BuildReview {
  const { world, source } = blank;
  const problems: BuildReview["problems"] = [];
  const steps: BuildReview["steps"] = {};
  const addProblem = (step: string, why: Text | undefined): void => {
    if (why) problems.push({ step, why });
  };
  const spend = (step: string, total: number, spent: number, items: Item[] = []): void => {
    const left = rounded(total - spent);
    steps[step] = { total, left, items };
    if (left < 0) addProblem(step, text("builder.over", { over: -left, of: text(`builder.unit.${step}`) }));
  };

  const species = entries.find((entry) => isSpecies(entry) && entry.id === build.species);
  const granted = species ? attempt(() => grantsOf(species, entries, source.items, build.picks)) : [];
  const grants = granted instanceof UserError ? [] : granted;
  if (granted instanceof UserError) addProblem("species", granted.text);
  if (!species) addProblem("species", text("builder.noSpecies"));
  for (const { item, choices } of grants)
    for (const { label, value } of choices)
      if (value === undefined) addProblem("species", text("builder.unchosen", { trait: item.name, label }));

  addProblem("scores", builder.bars?.(blank));
  const { start, points, most } = builder.pointBuy(world);
  const added = world.stats.map((stat) => [stat, build.points[stat] ?? 0] as const);
  if (added.some(([, count]) => count < 0 || count > most)) addProblem("scores", text("builder.most", { most }));
  spend(
    "scores",
    points,
    added.reduce((total, [, count]) => total + count, 0),
  );

  const stats = Object.fromEntries(added.map(([stat, count]) => [stat, start + count]));
  const items = [...source.items, ...(species ? [species] : []), ...grants.map(({ item }) => item)];
  const counters = { ...source.counters };
  const size = sizeFrom(items);
  const preview = (without?: Item): PreparedCreature =>
    world
      .with([{ ...source, stats, size, counters, items: items.filter((one) => one !== without) }])
      .creature(source.id);

  for (const [step, shop] of Object.entries(builder.shops)) {
    const buyer = preview();
    const first = items.length;
    let spent = 0;
    for (const [id, quantity] of Object.entries(build.bought)) {
      const entry = entries.find((one) => one.id === id);
      const price = entry && shop.priceOf(buyer, entry);
      if (!entry || price === undefined || quantity < 1) continue;
      if (!shop.pack && quantity > 1) addProblem(step, text("builder.once", { item: entry.name }));
      spent += price * quantity;
      items.push(shop.pack?.(preview(), entry, quantity) ?? entry);
    }
    spend(step, shop.allowance(buyer), spent, items.slice(first));
    for (const item of items.slice(first)) addProblem(step, shop.bars?.(preview(item), item));
    for (const [id, count] of Object.entries(shop.change?.(Math.max(0, steps[step]?.left ?? 0)) ?? {}))
      counters[id] = (counters[id] ?? 0) + count;
  }
  return { creature: preview(), species, grants, steps, problems };
}
