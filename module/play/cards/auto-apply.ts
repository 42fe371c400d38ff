import { attempt, cardIn, forecast, type ChangeSet, type History, type Outcome, type World } from "@fourfold/rules";
import { appliesDamage } from "../../data/settings";
import { findCreature } from "../creatures/lookup";
import { postedCardOf } from "./posted-card";
import { nearerSaveBefore, savesOf } from "./saves";

/** A roll whose card is about to be posted or changed. */
interface Rolled {
  id: string;
  world: World;
  outcome: Outcome;
  answers: string[];
  message: { blind: boolean; whisper: (string | null)[] };
  author: User.Implementation;
}

/** Whether someone could still stop it, as by a counterspell. */
const mayBeStopped = ({ world, outcome }: Rolled): boolean =>
  outcome.rows.some(({ offers }) =>
    offers.some(({ command }) => {
      const answer = attempt(() => forecast(world, command));
      return "done" in answer && answer.done.cancels !== undefined;
    }),
  );

/** Those of `rows` that the setting applies unasked. A blind card waits, since applying it would tell its result. */
export function automaticRows(history: History, rolled: Rolled, rows: ChangeSet[]): ChangeSet[] {
  const { message, author, answers } = rolled;
  if (!appliesDamage() || message.blind || mayBeStopped(rolled)) return [];
  // Another's creature is hurt only by a GM's client, and only on a card that a GM sees.
  const seen = !message.whisper.length || message.whisper.some((id) => game.users.get(id ?? "")?.isGM);
  const damaging = rows.filter(
    ({ subject, changes }) =>
      changes.some(({ kind }) => kind === "damage") &&
      ((seen && game.user.isGM) || findCreature(subject)?.parent.testUserPermission(author, "OWNER")),
  );
  const asking = postedCardOf(game.messages.get(cardIn(answers[0] ?? "")));
  const subjects = damaging.map(({ subject }) => subject);
  const waits =
    asking &&
    nearerSaveBefore(
      history,
      savesOf(asking),
      (save) => answers.includes(save.key) && subjects.includes(save.offer.command.who ?? ""),
    );
  return waits ? [] : damaging;
}
