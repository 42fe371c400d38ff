import { text, type Text } from "@fourfold/rules";
import { saveEdits, saveUpdate, valueEdit } from "../../play/history/edits";
import type { Edit as Typed } from "../form/edits";

const LONGEST_SHOWN = 40;

/** What was typed into which field, for the history. */
export function describeEdit(document: Actor.Implementation | Item.Implementation, { label, value, op }: Typed): Text {
  const what = document.parent ? text("history.onItem", { label, item: document.name }) : label;
  const shown =
    !op && (typeof value === "number" || (typeof value === "string" && value && value.length <= LONGEST_SHOWN));
  return shown ? text("history.set", { what, to: value }) : text("history.edited", { what });
}

/** Saves one typed value at a dotted path, as an entry in the history. */
export function saveTyped(
  document: Actor.Implementation | Item.Implementation,
  typed: Typed,
  path: string,
  value: { to: unknown } | { by: number },
): Promise<void> {
  const what = describeEdit(document, typed);
  if ("by" in value && !document.pack) return saveEdits("edit", document, what, valueEdit(document, path, value));
  const to = "to" in value ? value.to : Number(foundry.utils.getProperty(document._source, path) ?? 0) + value.by;
  return saveUpdate("edit", document, what, { [path]: to });
}
