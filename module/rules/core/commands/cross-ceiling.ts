import { ceilingFeetPerCheck } from "../map/ceiling";
import { defineCommand } from "../rolls/command";
import { ROLL_FIELDS } from "../rolls/modifiers";
import type { Offer } from "../rolls/outcome";
import type { CommandFor } from "../values/command";
import { Refusal } from "../values/errors";
import { initially, integer } from "../values/fields";
import type { Action } from "../values/panel";
import { remark } from "../values/reasons";
import { named, text } from "../values/text";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";
import { ownCommand } from "./hooks";

/** Rolls the game's check to cross one stretch of ceiling, and offers the next stretch or another try. */
export const crossCeiling = defineCommand({
  name: "crossCeiling",
  fields: { ...ROLL_FIELDS, feet: initially(20, integer(1, 10_000)) },
  ask: ["feet", "modifier", "advantage", "tags"],
  resolve(resolver, { feet, ...options }) {
    const { who, world } = resolver;
    const [source] = who.rules("ceiling");
    const [stretch, check] = [ceilingFeetPerCheck(who), ownCommand(world, "check")];
    if (!source || !stretch || !check) throw new Refusal(text("ceiling.cannot", { who: named(who.id) }));
    const stat = world.stats.includes("dexterity") ? "dexterity" : "agility";
    const tags = [...options.tags, "climb", "upside-down"];
    const { rows, costs, result } = check.resolve(resolver, { ...options, do: "check", stat, tags });
    const crossed = result?.success ? Math.min(feet, stretch) : 0;
    const left = feet - crossed;
    const { places: _places, ...kept } = options;
    const next: Offer = {
      label: text(crossed ? "ceiling.goOn" : "ceiling.again", { feet: left }),
      command: { ...kept, do: "crossCeiling", who: who.id, feet: left } satisfies CommandFor<typeof crossCeiling>,
    };
    const progress = remark(
      text(crossed ? "ceiling.crosses" : "ceiling.stays", { feet: crossed }),
      source.provenance(),
    );
    return {
      title: text("ceiling.title", { feet }),
      rows: rows.map((row) => ({
        ...row,
        remarks: [...row.remarks, progress],
        offers: [...row.offers, ...(left ? [next] : [])],
      })),
      costs,
      result: { ...result, crossed, left },
    };
  },
});

export const ceilingActions = (creature: PreparedCreature, item: Item): Action[] =>
  creature.rules("ceiling").some((one) => one.item === item)
    ? [
        {
          label: text("ceiling.cross"),
          command: { do: "crossCeiling", who: creature.id } satisfies CommandFor<typeof crossCeiling>,
        },
      ]
    : [];
