import type { PreparedCreature } from "../world/prepared-creature";
import type { Action, Line } from "../rolls/panel";
import { text, word, type Text } from "../values/text";

export const checkAction = ({ id: who }: PreparedCreature, stat: string): Action => ({
  label: text("title.check", { stat: word(stat) }),
  command: { do: "check", who, stat },
});

export const saveAction = ({ id: who }: PreparedCreature, stat: string): Action => ({
  label: text("title.save", { stat: word(stat) }),
  command: { do: "save", who, stat },
  icon: "shield-halved",
});

/** Each game has its own name for a contest. */
export const contestAction = ({ id: who }: PreparedCreature, stat: string, label: Text): Action => ({
  label,
  command: { do: "contest", who, stat },
  icon: "people-arrows",
});

export function awarenessLine({ id: who }: PreparedCreature): Line {
  const label = word("awareness");
  return { label, actions: [{ label, command: { do: "check", who, stat: "awareness" }, icon: "eye" }] };
}
