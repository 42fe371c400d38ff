import { defineCommand } from "../rolls/command";
import { DAMAGE_TYPES } from "../values/damage-types";
import { defenseOf } from "../world/defense";
import { choice, flag, objectOf, optional } from "../values/fields";
import { speedsOf } from "../world/speeds";
import { figure, rowFor } from "../rolls/outcome";
import { tagSet } from "../rolls/modifiers";
import { tokenSettingsOf } from "../map/token-settings";
import { named, word } from "../values/text";

export const inspectCommand = defineCommand({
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
        ...Object.assign({}, ...world.rulesets.map((one) => one.inspection?.(who))),
        modifiers,
        defense: defense.total,
        speeds,
        light: tokenSettingsOf(who).light,
      },
    };
  },
});
