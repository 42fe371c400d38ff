import { previewOf } from "../../../core/attack/preview";
import type { Being } from "../../../core/being";
import type { Command } from "../../../core/command";
import type { Item } from "../../../core/item";
import type { Action, Panel } from "../../../core/profile";
import { signed, text, word, type Text } from "../../../core/text";
import { BARE_METHODS } from "./arms";

/** The bonus and the damage as the attack itself would work them out. */
function attackAction(being: Being, label: Text, fields: Partial<Command>): Action {
  const command = { do: "attack", ...fields, who: being.id };
  const { bonus, formula } = previewOf(being, command)?.result ?? {};
  if (typeof bonus !== "number") return { label, command };
  return { label, command, detail: [signed(bonus), ...(typeof formula === "string" ? [formula] : [])] };
}

export const weaponActions = (being: Being, { id, name, fields }: Item): Action[] => [
  attackAction(being, name, { with: id }),
  ...(fields.throwable && fields.method === "melee"
    ? [{ ...attackAction(being, word("thrown"), { with: id, method: "thrown" }), subject: name }]
    : []),
];

export function attackPanel(being: Being): Panel {
  const bare = BARE_METHODS.map((method) => attackAction(being, word(method), { method }));
  const mercy = { label: word("blowOfMercy"), command: { do: "blowOfMercy", who: being.id } };
  return { place: "attacks", lines: [{ label: text("defined.attack.others"), actions: [...bare, mercy] }] };
}
