import { i18n } from "../i18n.ts";
import type { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";

export function localizeDataModel(model: typeof DataModel): void {
  const visit = (field: DataField, key: string): void => {
    for (const text of ["label", "hint"] as const) {
      if (i18n.has(`${key}.${text}`)) field[text] = i18n.localize(`${key}.${text}`);
    }
    for (const [name, child] of Object.entries(field._children())) visit(child, `${key}.${name}`);
  };
  for (const prefix of model.LOCALIZATION_PREFIXES) visit(model.schema, `${prefix}.FIELDS`);
}
