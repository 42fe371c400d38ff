import { isObject, read, readDeclaration, readValue } from "@fourfold/rules";
import type { ItemModel } from "../../data/item-model";
import { write } from "../../data/write";
import type { Edit } from "../form/edits";
import { fieldAt } from "../form/field-at";
import { plainFields, storedList } from "./item-context";

/** Checks and saves one control of the item sheet. A bad formula is kept, and the sheet names it, so no typing is lost. */
export async function saveItemEdit(model: ItemModel, { path, value, label }: Edit): Promise<void> {
  const [key, index, part = ""] = path.split(".");
  if (key === "parameters" || key === "rules") {
    const list = storedList(model, key);
    const entry = list[Number(index)];
    if (!isObject(entry)) return;
    if (key === "parameters" && part === "value") readValue(readDeclaration(entry, Number(index)), value);
    return write(model.parent, {
      system: { [key]: list.map((one) => (one === entry ? { ...entry, [part]: value } : one)) },
    });
  }
  const field = fieldAt(plainFields(model), path);
  if (!field) return;
  const checked = field.type === "formula" ? value : read(field, value, label);
  await write(model.parent, { [`system.${path}`]: checked ?? (field.type === "number" ? null : "") });
}
