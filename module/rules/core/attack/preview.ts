import type { Being } from "../being";
import type { Command } from "../command";
import { attempt, Complaint } from "../errors";
import type { Item } from "../item";
import type { Figure, Outcome } from "../outcome";
import type { Action } from "../profile";
import { forecast } from "../resolve";
import { signed, word, type Text } from "../text";

/** What is known of a roll beforehand, for its button on a sheet. Nothing where it cannot be worked out. */
function previewOf({ world }: Being, command: Command): Outcome | undefined {
  const answer = attempt(() => forecast(world, { ...command, anyway: true }));
  return answer instanceof Complaint || !("done" in answer) ? undefined : answer.done;
}

export const figuresOf = (being: Being, command: Command): Figure[] =>
  previewOf(being, command)?.rows[0]?.figures ?? [];

/** The bonus and the damage of a d20 attack, as the attack itself would work them out. */
export function attackAction(being: Being, label: Text, fields: Partial<Command>): Action {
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
