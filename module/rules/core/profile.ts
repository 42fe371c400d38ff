import { withAreaNamed } from "./areas/area";
import { defenseOf } from "./attack/defense";
import type { Being, Pool } from "./being";
import { powerActions } from "./commands/power";
import { restActions } from "./commands/rest";
import { money } from "./gear/purse";
import { countOf } from "./gear/stock";
import { needsPanel } from "./health/needs";
import type { Item } from "./item";
import { ceilingActions } from "./movement/ceiling";
import { speedPanel } from "./movement/speeds";
import type { Action, Panel } from "./panel";
import type { Sum } from "./reasons";
import { text, word, type Text } from "./text";
import { ALWAYS } from "./traits/active-rule";
import { sentencesOf } from "./traits/sentence";

export interface ItemProfile {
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
export interface Profile {
  stats: { id: string; score: Sum; modifier: number; actions: Action[] }[];
  pools: (Pool & { id: string; stats: readonly string[] })[];
  defense: Sum;
  conditions: { id: string; definition?: Item; secondsLeft?: number; until?: "start" | "end"; removable: boolean }[];
  items: ItemProfile[];
  panels: Panel[];
}

/** A trait's natural weapon attacks as the game's weapons do. */
function actionsOf(being: Being, item: Item): Action[] {
  const { itemTypes } = being.world.game;
  const armed = being.world.compiled(item).rules.some(({ kind }) => kind === "naturalWeapon");
  const type = itemTypes[item.type] ?? (armed ? itemTypes.weapon : undefined);
  return [...(type?.actions?.(being, item) ?? []), ...powerActions(being, item), ...ceilingActions(being, item)].map(
    (action) => withAreaNamed(being, action),
  );
}

function goodsOf({ world, creature }: Being, item: Item): ItemProfile["goods"] {
  const goods = world.game.itemTypes[item.type]?.goods?.(item, world);
  if (!goods) return undefined;
  const { name, price, pounds } = goods;
  const shown = { name, count: countOf(creature, item), facts: pounds ? [text("gear.pounds", { pounds })] : [] };
  if (price === undefined) return shown;
  const buy = {
    label: text("gear.buyMore", { item: name }),
    icon: "coins",
    command: { do: "buy", who: creature.id, with: item.id },
  };
  return { ...shown, facts: [...shown.facts, money(price)], buy };
}

function summaryOf(being: Being, item: Item): Text[] {
  const summary = being.world.game.itemTypes[item.type]?.summary?.(being, item);
  return summary === undefined ? sentencesOf(item, being.world) : [summary];
}

function profileItems(being: Being): ItemProfile[] {
  const inUse = new Set(being.inUse);
  const failing = new Map<Item, Text[]>();
  for (const { item, problem } of being.allRules)
    if (problem !== undefined) failing.set(item, [...(failing.get(item) ?? []), problem]);
  return being.creature.items.map((item) => ({
    item,
    problems: [...being.world.compiled(item).problems, ...(failing.get(item) ?? [])],
    sentences: summaryOf(being, item),
    uses: being.uses(item),
    equipped: inUse.has(item),
    goods: goodsOf(being, item),
    actions: inUse.has(item) ? actionsOf(being, item) : [],
  }));
}

const restPanel = ({ world, id }: Being): Panel => ({
  place: "main",
  lines: world.game.rests ? [{ label: word("rest"), actions: restActions(world, { who: id }) }] : [],
});

export function inspect(being: Being): Profile {
  const { world, creature } = being;
  const { game } = world;
  return {
    stats: world.stats.map((id) => ({
      id,
      score: being.score(id),
      modifier: being.modifier(id),
      actions: game.statActions(being, id),
    })),
    pools: Object.entries(game.pools).map(([id, { stats = [] }]) => ({ id, stats, ...being.pool(id) })),
    defense: defenseOf(being, ALWAYS),
    conditions: [...being.conditions].map(([id, definition]) => {
      const ends = creature.conditions.filter((entry) => entry.id === id).map(({ expires = Infinity }) => expires);
      const last = Math.max(...ends);
      return {
        id,
        definition,
        until: creature.conditions.find((entry) => entry.id === id && entry.expires === last)?.until?.moment,
        removable: last > world.now,
        secondsLeft: Number.isFinite(last) && last > world.now ? last - world.now : undefined,
      };
    }),
    items: profileItems(being),
    panels: [
      speedPanel(being),
      ...world.rulesets.flatMap((ruleset) => ruleset.panels?.(being) ?? []),
      needsPanel(being),
      restPanel(being),
    ].sort((a, b) => Number(b.leads ?? 0) - Number(a.leads ?? 0)),
  };
}
