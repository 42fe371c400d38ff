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
  /** Nothing for what is not sold here. */
  priceOf(creature: PreparedCreature, item: Item): number | undefined;
  /** Why the creature cannot have it. */
  bars?(creature: PreparedCreature, item: Item): Text | undefined;
  /** The item as the creature receives it. A shop without this sells one of each thing. */
  pack?(creature: PreparedCreature, item: Item, quantity: number): Item;
  /** What is left of the allowance, as counters to add. A shop without this keeps it. */
  change?(left: number): Record<string, number>;
}

/** How a game makes a new character. */
export interface Builder {
  /** What each score starts at, the points to add, and the most that one score takes. */
  pointBuy(world: World): { start: number; points: number; most: number };
  /** Why the scores cannot be set yet. */
  bars?(blank: PreparedCreature): Text | undefined;
  /** By the id of their step. */
  shops: Record<string, Shop>;
}

/** A player's choices so far. Items go by their ids among the entries. */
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
  /** What is past a limit, and what is still to be chosen. Any one of them stops the build. */
  problems: { step: string; why: Text }[];
}

/** Whether the builder is on offer. */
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
  const object = (step: string, why: Text | undefined): void => {
    if (why) problems.push({ step, why });
  };
  const spend = (step: string, total: number, spent: number, items: Item[] = []): void => {
    const left = rounded(total - spent);
    steps[step] = { total, left, items };
    if (left < 0) object(step, text("builder.over", { over: -left, of: text(`builder.unit.${step}`) }));
  };

  const species = entries.find((entry) => isSpecies(entry) && entry.id === build.species);
  const granted = species ? attempt(() => grantsOf(species, entries, source.items, build.picks)) : [];
  const grants = granted instanceof UserError ? [] : granted;
  if (granted instanceof UserError) object("species", granted.text);
  if (!species) object("species", text("builder.noSpecies"));
  for (const { item, choices } of grants)
    for (const { label, value } of choices)
      if (value === undefined) object("species", text("builder.unchosen", { trait: item.name, label }));

  object("scores", builder.bars?.(blank));
  const { start, points, most } = builder.pointBuy(world);
  const added = world.stats.map((stat) => [stat, build.points[stat] ?? 0] as const);
  if (added.some(([, count]) => count < 0 || count > most)) object("scores", text("builder.most", { most }));
  spend(
    "scores",
    points,
    added.reduce((total, [, count]) => total + count, 0),
  );

  const stats = Object.fromEntries(added.map(([stat, count]) => [stat, start + count]));
  const items = [...source.items, ...(species ? [species] : []), ...grants.map(({ item }) => item)];
  const counters = { ...source.counters };
  const size = sizeFrom(items);
  const made = (without?: Item): PreparedCreature =>
    world
      .with([{ ...source, stats, size, counters, items: items.filter((one) => one !== without) }])
      .creature(source.id);

  for (const [step, shop] of Object.entries(builder.shops)) {
    const buyer = made();
    const first = items.length;
    let spent = 0;
    for (const [id, quantity] of Object.entries(build.bought)) {
      const entry = entries.find((one) => one.id === id);
      const price = entry && shop.priceOf(buyer, entry);
      if (!entry || price === undefined || quantity < 1) continue;
      if (!shop.pack && quantity > 1) object(step, text("builder.once", { item: entry.name }));
      spent += price * quantity;
      items.push(shop.pack?.(made(), entry, quantity) ?? entry);
    }
    spend(step, shop.allowance(buyer), spent, items.slice(first));
    for (const item of items.slice(first)) object(step, shop.bars?.(made(item), item));
    for (const [id, count] of Object.entries(shop.change?.(Math.max(0, steps[step]?.left ?? 0)) ?? {}))
      counters[id] = (counters[id] ?? 0) + count;
  }
  return { creature: made(), species, grants, steps, problems };
}
