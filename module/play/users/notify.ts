import { UserError, Refusal } from "@fourfold/rules";
import type { Participant } from "../../data/card-model";
import { t } from "../../data/localize";
import { viewerOf } from "./viewer";

/** Foundry reads a notification as HTML. */
export function notify(level: "info" | "warn", words: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(words));
}

/** Shows a yes-or-no dialog. Its `title`, `yes` and `no` are translated under `key`. */
export async function confirmDialog(key: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: `FOURFOLD.${key}.title` },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: t(`${key}.yes`) },
    no: { label: t(`${key}.no`) },
    rejectClose: false,
  });
  return answer === true;
}

/**
 * Runs a user's action, and shows a `UserError` as a notification. If the refusal is negotiable, a GM is asked whether
 * to run it again with `anyway`. Returns undefined if it was not done.
 */
export async function tryAndNotify<T>(
  task: (anyway: boolean) => Promise<T>,
  participants: Participant[] = [],
  anyway: boolean = false,
): Promise<T | undefined> {
  try {
    return await task(anyway);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const why = viewerOf(undefined, participants).say(error.text);
    if (!(error instanceof Refusal && error.negotiable && game.user.isGM && !anyway)) notify("warn", why);
    else if (await confirmDialog("anyway", why)) return tryAndNotify(task, participants, true);
    return undefined;
  }
}
