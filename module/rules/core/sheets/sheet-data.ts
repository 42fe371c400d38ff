import { withAreaNamed } from "../commands/area";
import { defenseOf } from "../world/defense";
import type { PreparedCreature, Pool } from "../world/prepared-creature";
import { powerActions } from "../commands/power";
import { restActions } from "../commands/rest";
import { money } from "../commands/gear/purse";
import { countOf } from "../world/stock";
import { needsPanel } from "../changes/needs";
import type { Item } from "../world/item";
import { ceilingActions } from "../map/ceiling";
import { speedPanel } from "../world/speeds";
import type { Action, Panel } from "../rolls/panel";
import type { Sum } from "../values/reasons";
import { text, word, type Text } from "../values/text";
import { ALWAYS } from "../world/traits/active-rule";
import { sentencesOf } from "./traits/sentence";

export interface ItemSheetData {
  item: Item;
  sentences: Text[];
  problems: Text[];
  uses?: { left: number; max: number };
  /** Off too for what is used up, or gives way to another of its type. */
  equipped: boolean;
  goods?: { name: Text; count: number; facts: Text[]; buy?: Action };
  actions: Action[];
}

/** All that a sheet shows, so that it needs no arithmetic of its own. */
export interface SheetData {
  stats: { id: string; score: Sum; modifier: number; actions: Action[] }[];
  pools: (Pool & { id: string; stats: readonly string[] })[];
  defense: Sum;
  conditions: { id: string; definition?: Item; secondsLeft?: number; until?: "start" | "end"; removable: boolean }[];
  items: ItemSheetData[];
  panels: Panel[];
}

/** A trait's natural weapon attacks as the game's weapons do. */
function actionsOf(creature: PreparedCreature, item: Item): Action[] {
  const { itemTypes } = creature.world.game;
  const armed = creature.world.compiled(item).rules.some(({ kind }) => kind === "naturalWeapon");
  const type = itemTypes[item.type] ?? (armed ? itemTypes.weapon : undefined);
  return [
    ...(type?.actions?.(creature, item) ?? []),
    ...powerActions(creature, item),
    ...ceilingActions(creature, item),
  ].map((action) => withAreaNamed(creature, action));
}

function goodsOf({ world, source }: PreparedCreature, item: Item): ItemSheetData["goods"] {
  const goods = world.game.itemTypes[item.type]?.goods?.(item, world);
  if (!goods) return undefined;
  const { name, price, pounds } = goods;
  const shown = { name, count: countOf(source, item), facts: pounds ? [text("gear.pounds", { pounds })] : [] };
  if (price === undefined) return shown;
  const buy = {
    label: text("gear.buyMore", { item: name }),
    icon: "coins",
    command: { do: "buy", who: source.id, with: item.id },
  };
  return { ...shown, facts: [...shown.facts, money(price)], buy };
}

function summaryOf(creature: PreparedCreature, item: Item): Text[] {
  const summary = creature.world.game.itemTypes[item.type]?.summary?.(creature, item);
  return summary === undefined ? sentencesOf(item, creature.world) : [summary];
}

function itemsOnSheet(creature: PreparedCreature): ItemSheetData[] {
  const inUse = new Set(creature.inUse);
  const failing = new Map<Item, Text[]>();
  for (const { item, problem } of creature.allRules)
    if (problem !== undefined) failing.set(item, [...(failing.get(item) ?? []), problem]);
  return creature.source.items.map((item) => ({
    item,
    problems: [...creature.world.compiled(item).problems, ...(failing.get(item) ?? [])],
    sentences: summaryOf(creature, item),
    uses: creature.uses(item),
    equipped: inUse.has(item),
    goods: goodsOf(creature, item),
    actions: inUse.has(item) ? actionsOf(creature, item) : [],
  }));
}

const restPanel = ({ world, id }: PreparedCreature): Panel => ({
  place: "main",
  lines: world.game.rests ? [{ label: word("rest"), actions: restActions(world, { who: id }) }] : [],
});

export function inspect(creature: PreparedCreature): SheetData {
  const { world, source } = creature;
  const { game } = world;
  return {
    stats: world.stats.map((id) => ({
      id,
      score: creature.score(id),
      modifier: creature.modifier(id),
      actions: game.statActions(creature, id),
    })),
    pools: Object.entries(game.pools).map(([id, { stats = [] }]) => ({ id, stats, ...creature.pool(id) })),
    defense: defenseOf(creature, ALWAYS),
    conditions: [...creature.conditions].map(([id, definition]) => {
      const ends = source.conditions.filter((entry) => entry.id === id).map(({ expires = Infinity }) => expires);
      const last = Math.max(...ends);
      return {
        id,
        definition,
        until: source.conditions.find((entry) => entry.id === id && entry.expires === last)?.until?.moment,
        removable: last > world.now,
        secondsLeft: Number.isFinite(last) && last > world.now ? last - world.now : undefined,
      };
    }),
    items: itemsOnSheet(creature),
    panels: [
      speedPanel(creature),
      ...world.rulesets.flatMap((ruleset) => ruleset.panels?.(creature) ?? []),
      needsPanel(creature),
      restPanel(creature),
    ].sort((a, b) => Number(b.leads ?? 0) - Number(a.leads ?? 0)),
  };
}
