import { defineCommand } from "../rolls/command";
import { Refusal } from "../values/errors";
import { initially, integer } from "../values/fields";
import { stretchOf } from "../map/ceiling";
import type { Offer } from "../rolls/outcome";
import { remark } from "../values/reasons";
import { ROLL_FIELDS } from "../rolls/modifiers";
import { named, text } from "../values/text";

/** The game's own check for the first stretch, with an offer of the next one or of another try. */
export const crossCeiling = defineCommand({
  fields: { ...ROLL_FIELDS, feet: initially(20, integer(1, 10_000)) },
  ask: ["feet", "modifier", "advantage", "tags"],
  resolve(resolver, { feet, ...options }) {
    const { who, world } = resolver;
    const [source] = who.rules("ceiling");
    const [stretch, check] = [stretchOf(who), world.game.commands.check];
    if (!source || !stretch || !check) throw new Refusal(text("ceiling.cannot", { who: named(who.id) }));
    const stat = world.stats.includes("dexterity") ? "dexterity" : "agility";
    const tags = [...options.tags, "climb", "upside-down"];
    const { rows, costs, result } = check.resolve(resolver, { ...options, do: "check", stat, tags });
    const crossed = result?.success ? Math.min(feet, stretch) : 0;
    const left = feet - crossed;
    const { places: _places, ...terms } = options;
    const next: Offer = {
      label: text(crossed ? "ceiling.goOn" : "ceiling.again", { feet: left }),
      command: { ...terms, do: "crossCeiling", who: who.id, feet: left },
    };
    const said = remark(text(crossed ? "ceiling.crosses" : "ceiling.stays", { feet: crossed }), source.provenance());
    return {
      title: text("ceiling.title", { feet }),
      rows: rows.map((row) => ({
        ...row,
        remarks: [...row.remarks, said],
        offers: [...row.offers, ...(left ? [next] : [])],
      })),
      costs,
      result: { ...result, crossed, left },
    };
  },
});
