import { previewOf } from "../commands/resolve";
import type { Command, SharedCommand } from "../values/command";
import type { Action } from "../values/panel";
import type { Figure } from "../values/reasons";
import { signed, word, type Text } from "../values/text";
import type { Item } from "../world/item";
import type { PreparedCreature } from "../world/prepared-creature";

/** The figures that the first row of a command's card would show. */
export const figuresOf = (creature: PreparedCreature, command: Command): Figure[] =>
  previewOf(creature.world, { ...command, anyway: true })?.rows[0]?.figures ?? [];

/** A button for a d20 attack. Its bonus and damage come from a forecast of the attack, so they match the roll. */
export function attackAction(
  creature: PreparedCreature,
  label: Text,
  fields: { with?: string; method?: string },
): Action {
  const command = { do: "attack", ...fields, who: creature.id } satisfies SharedCommand;
  const { bonus, formula } = previewOf(creature.world, { ...command, anyway: true })?.result ?? {};
  if (typeof bonus !== "number") return { label, command };
  return { label, command, detail: [signed(bonus), ...(typeof formula === "string" ? [formula] : [])] };
}

export const weaponActions = (creature: PreparedCreature, { id, name, fields }: Item): Action[] => [
  attackAction(creature, name, { with: id }),
  ...(fields.throwable && fields.method === "melee"
    ? [{ ...attackAction(creature, word("thrown"), { with: id, method: "thrown" }), subject: name }]
    : []),
];
