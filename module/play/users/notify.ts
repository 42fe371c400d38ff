import { UserError, Refusal } from "@fourfold/rules";
import type { Participant } from "../../data/card-model";
import { t } from "../../data/localize";
import { viewerOf } from "./viewer";

/** Foundry reads a notification as HTML. */
export function notify(level: "info" | "warn", words: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(words));
}

/** Asks a question whose `title`, `yes` and `no` are under `key` in lang. */
export async function confirms(key: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: `FOURFOLD.${key}.title` },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: t(`${key}.yes`) },
    no: { label: t(`${key}.no`) },
    rejectClose: false,
  });
  return answer === true;
}

/** Does something for the user, and says in words why if it cannot be done. A GM is offered to do it anyway. */
export async function tryAndNotify<T>(
  task: (anyway: boolean) => Promise<T>,
  cast: Participant[] = [],
  anyway: boolean = false,
): Promise<T | undefined> {
  try {
    return await task(anyway);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const why = viewerOf(undefined, cast).say(error.text);
    if (!(error instanceof Refusal && error.negotiable && game.user.isGM && !anyway)) notify("warn", why);
    else if (await confirms("anyway", why)) return tryAndNotify(task, cast, true);
    return undefined;
  }
}
