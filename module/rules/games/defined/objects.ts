import { DAMAGE_TYPES } from "../../core/damage/types";
import { flag, initially, integer } from "../../core/fields";
import { carrier } from "../../core/item";
import type { Part } from "../../core/parts";
import { pickFields } from "../../core/read";
import { text, word } from "../../core/text";

const FIELDS = { object: flag(), shatter: initially(0, integer(0, 100_000)) };

const RESISTED = DAMAGE_TYPES.filter((type) => type !== "entropic");
const SHATTER = text("defined.field.shatter");

export const objects: Part = {
  creatureFields: FIELDS,
  innateItems({ fields }) {
    const { object, shatter: value } = pickFields(FIELDS, fields);
    const rule = { kind: "reduction", value, types: RESISTED, unless: ["shattering"] };
    return [
      // Rules know it by this slug as they would by the tag.
      ...(object ? [carrier("object", word("object"), "book", [])] : []),
      ...(value ? [carrier("shatter", SHATTER, "book", [rule])] : []),
    ];
  },
  panels(being) {
    const value = being.read(FIELDS).shatter;
    return value ? [{ place: "vitals", lines: [{ label: SHATTER, value }] }] : [];
  },
};
