import { tokenSettingsOf } from "../map/token-settings";
import { defineCommand } from "../rolls/command";
import { rowFor } from "../rolls/outcome";
import { DAMAGE_TYPES } from "../values/damage-types";
import { choice, flag, objectOf, optional } from "../values/fields";
import { figure } from "../values/reasons";
import { tagSet } from "../values/tags";
import { named, word } from "../values/text";
import { defenseOf } from "../world/defense";
import { speedsOf } from "../world/speeds";
import { commandHooks } from "./hooks";

export const inspectCommand = defineCommand({
  name: "inspect",
  fields: { against: objectOf({ type: optional(choice(DAMAGE_TYPES)), ranged: flag(), touch: flag() }) },
  resolve({ who, world }, { against }) {
    const tags = tagSet([
      "attack",
      against.type,
      against.ranged ? "ranged" : "melee",
      against.touch ? "touch" : undefined,
    ]);
    const defense = defenseOf(who, { tags });
    const modifiers = Object.fromEntries(world.stats.map((stat) => [stat, who.modifier(stat)]));
    const speeds = Object.fromEntries(Object.entries(speedsOf(who)).map(([mode, { total }]) => [mode, total]));
    return {
      title: named(who.id),
      rows: [
        rowFor(who.id, {
          figures: [figure("defense", defense, { owner: who.id, lead: true, label: word("defense") })],
        }),
      ],
      result: {
        ...Object.assign({}, ...commandHooks(world, "inspection").map((hook) => hook(who))),
        modifiers,
        defense: defense.total,
        speeds,
        light: tokenSettingsOf(who).light,
      },
    };
  },
});
