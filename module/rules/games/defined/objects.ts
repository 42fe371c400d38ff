import type { Subsystem } from "../../core/subsystems/define-game";
import { DAMAGE_TYPES } from "../../core/values/damage-types";
import { flag, initially, integer } from "../../core/values/fields";
import { pickFields } from "../../core/values/read";
import { text, word } from "../../core/values/text";
import { syntheticItem } from "../../core/world/item";

const FIELDS = { object: flag(), shatter: initially(0, integer(0, 100_000)) };

const RESISTED = DAMAGE_TYPES.filter((type) => type !== "entropic");
const SHATTER = text("defined.field.shatter");

export const objects: Subsystem = {
  creatureFields: FIELDS,
  innateItems({ fields }) {
    const { object, shatter: value } = pickFields(FIELDS, fields);
    const rule = { kind: "reduction", value, types: RESISTED, unless: ["shattering"] };
    return [
      // An item with this slug makes `is("object")` true, just as the tag does.
      ...(object ? [syntheticItem("object", word("object"), "book", [])] : []),
      ...(value ? [syntheticItem("shatter", SHATTER, "book", [rule])] : []),
    ];
  },
  panels(creature) {
    const value = creature.read(FIELDS).shatter;
    return value ? [{ place: "vitals", lines: [{ label: SHATTER, value }] }] : [];
  },
};
