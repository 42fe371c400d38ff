import type { Being } from "../being";
import type { Command } from "../command";
import type { Item } from "../item";
import type { Figure } from "../outcome";
import type { Action } from "../panel";
import { previewOf } from "../resolve";
import { signed, word, type Text } from "../text";

export const figuresOf = (being: Being, command: Command): Figure[] =>
  previewOf(being.world, { ...command, anyway: true })?.rows[0]?.figures ?? [];

/** The bonus and the damage of a d20 attack, as the attack itself would work them out. */
export function attackAction(being: Being, label: Text, fields: Partial<Command>): Action {
  const command = { do: "attack", ...fields, who: being.id };
  const { bonus, formula } = previewOf(being.world, { ...command, anyway: true })?.result ?? {};
  if (typeof bonus !== "number") return { label, command };
  return { label, command, detail: [signed(bonus), ...(typeof formula === "string" ? [formula] : [])] };
}

export const weaponActions = (being: Being, { id, name, fields }: Item): Action[] => [
  attackAction(being, name, { with: id }),
  ...(fields.throwable && fields.method === "melee"
    ? [{ ...attackAction(being, word("thrown"), { with: id, method: "thrown" }), subject: name }]
    : []),
];
