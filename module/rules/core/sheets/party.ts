import { forecast } from "../commands/resolve";
import { restActions } from "../commands/rest";
import type { Command, SharedCommand } from "../values/command";
import { attempt, UserError } from "../values/errors";
import type { Action } from "../values/panel";
import { text, word, type Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import { ALWAYS } from "../world/traits/active-rule";
import type { World } from "../world/world";
import { inspect, type SheetData } from "./sheet-data";

export interface PartySummary extends Pick<SheetData, "pools" | "defense" | "conditions"> {
  senses: Text[];
  /** Limited uses, and the panel lines that have `tally` set. */
  counts: { label: Text; value: Text }[];
}

/** What a GM wants to know of a character without opening its sheet. */
export function partySummaryOf(creature: PreparedCreature): PartySummary {
  const { pools, defense, conditions, items, panels } = inspect(creature);
  const ranges = new Map<string, number>();
  for (const one of creature.rules("sense", ALWAYS))
    ranges.set(one.rule.sense, Math.max(ranges.get(one.rule.sense) ?? 0, one.amount(one.rule.range)));
  return {
    pools,
    defense,
    conditions,
    senses: [...ranges].map(([sense, feet]) => text("party.sense", { sense: word(sense), feet })),
    counts: [
      ...items.flatMap(({ item, uses }) => (uses ? { label: item.name, value: text("party.left", uses) } : [])),
      ...panels
        .flatMap(({ lines }) => lines)
        .flatMap(({ label, value, tally }) => (tally && value ? { label, value } : [])),
    ],
  };
}

/**
 * The checks, saves and rests that the GM can request from all of these creatures. Each roll is tested with a forecast.
 */
export function requestableRolls(world: World, ids: string[]): Action[] {
  const items = [...world.config.entries, ...ids.flatMap((id) => world.creature(id).source.items)];
  const skills = new Set(items.flatMap(({ type, slug }) => (type === "skill" ? slug : [])));
  const offer = (command: Command): Action[] => {
    const answers = ids.map((who) => attempt(() => forecast(world, { ...command, who, anyway: true })));
    const titles = answers.flatMap((one) => (one instanceof UserError || !("done" in one) ? [] : [one.done.title]));
    const [label] = titles;
    return label && !answers.some((one) => one instanceof UserError) ? [{ label, command }] : [];
  };
  return [
    ...["awareness", ...world.stats, ...skills].flatMap((stat) => offer({ do: "check", stat } satisfies SharedCommand)),
    ...world.saves.flatMap((stat) => offer({ do: "save", stat } satisfies SharedCommand)),
    ...(ids.length ? restActions(world, { to: [] }) : []).map(({ label, command: { to: _to, ...command } }) => ({
      label,
      command,
    })),
  ];
}
