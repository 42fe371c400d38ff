import type { CommandSpec } from "../../../core/rolls/command";
import { flag } from "../../../core/values/fields";
import { read } from "../../../core/values/read";
import { remark } from "../../../core/values/reasons";
import { text } from "../../../core/values/text";
import { RULINGS } from "../rulings";
import { karmaLeft, ON_ADVANTAGE } from "./account";
import { pay } from "./commands";

const ROLLS = ["deathSave", "stabilize", "check", "save", "contest", "attack", "cast", "hide"];

const withKarmaCheckbox = (spec: CommandSpec): CommandSpec => ({
  ...spec,
  fields: { ...spec.fields, karma: flag() },
  ask(command, who) {
    const offered = who && karmaLeft(who) >= who.world.ruling(RULINGS.advantagePrice);
    return spec.ask(command, who).flatMap((key) => (offered && key === "advantage" ? [key, "karma"] : key));
  },
  resolve(resolver, { karma, ...command }) {
    if (!read(flag(), karma, "karma")) return spec.resolve(resolver, command);
    const { who, world } = resolver;
    const by = pay(resolver, world.ruling(RULINGS.advantagePrice));
    const resolved = spec.resolve(resolver, { ...command, advantage: true });
    const note = remark(text("karma.bought", { price: by }), world.from(RULINGS.advantagePrice));
    return {
      ...resolved,
      rows: resolved.rows.map((row) => (row.roller === who.id ? { ...row, remarks: [...row.remarks, note] } : row)),
      costs: [
        ...(resolved.costs ?? []),
        { kind: "counter", to: who.id, counter: ON_ADVANTAGE, by, label: text("karma.price", { price: by }) },
      ],
    };
  },
});

/** Adds a checkbox to each roll for buying advantage with Karma. It is shown only to a creature that can pay. */
export const withKarma = (spec: CommandSpec): CommandSpec =>
  ROLLS.includes(spec.name) ? withKarmaCheckbox(spec) : spec;
