import { text, word, type Text } from "@fourfold/rules";
import { saveEdits, saveUpdate, valueEdit } from "../../play/history/edits";
import type { Edit as Typed } from "../form/edits";

const LONGEST_SHOWN = 40;

/** Undefined for a value that is too long for a line of the history, such as a list. */
function shown(value: unknown): Text | undefined {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return text(value ? "history.on" : "history.off");
  if (value === null || value === "") return text("history.blank");
  // A choice is stored by its id.
  return typeof value === "string" && value.length <= LONGEST_SHOWN ? word(value) : undefined;
}

/** What was typed into which field, for the history. `stored` is the value that it replaces. */
export function describeEdit(
  document: Actor.Implementation | Item.Implementation,
  { label, value, op, was }: Typed,
  stored?: unknown,
): Text {
  const what = document.parent ? text("history.onItem", { label, item: document.name }) : label;
  const [from, to] = [shown(was ?? stored), op ? undefined : shown(value)];
  if (to === undefined) return text("history.edited", { what });
  return from === undefined ? text("history.set", { what, to }) : text("history.changed", { what, from, to });
}

/** Saves one typed value at a dotted path, as an entry in the history. */
export function saveTyped(
  document: Actor.Implementation | Item.Implementation,
  typed: Typed,
  path: string,
  value: { to: unknown } | { by: number },
): Promise<void> {
  const stored = foundry.utils.getProperty(document._source, path);
  const what = describeEdit(document, typed, stored);
  if ("by" in value && !document.pack) return saveEdits("edit", document, what, valueEdit(document, path, value));
  const to = "to" in value ? value.to : Number(stored ?? 0) + value.by;
  return saveUpdate("edit", document, what, { [path]: to });
}
