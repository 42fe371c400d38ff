import { BadInput, Refusal, text, type Command, type Outcome } from "@fourfold/rules";
import type { Ran, RunOptions } from "./rolling/run";
import { run } from "./rolling/run-later";
import { notify } from "./users/notify";
import { maySee, viewerOf } from "./users/viewer";
import { t } from "../data/localize";

export type ApiResult =
  (Pick<Ran, "message"> & { outcome?: Outcome; result?: Outcome["result"] }) | { refused: string };

/** Bad input rejects, and a refusal is told and given back in words. */
async function answering(task: () => Promise<ApiResult | undefined>): Promise<ApiResult> {
  try {
    return (await task()) ?? { refused: t("refusal.calledOff") };
  } catch (error) {
    if (error instanceof BadInput) {
      // A macro's author needs the path, and not a form's label.
      const { path, problem } = error;
      throw new Error(viewerOf().say(path ? text("error.at", { path, problem }) : problem), { cause: error });
    }
    if (!(error instanceof Refusal)) throw error;
    const refused = viewerOf().say(error.text);
    notify("warn", refused);
    return { refused };
  }
}

/** What macros and modules reach as `game.system.api`. */
export const api = {
  run: (command: Command, { apply, mode }: Pick<RunOptions, "apply" | "mode"> = {}): Promise<ApiResult> =>
    answering(async () => {
      const ran = await run(command, { apply, mode });
      if (!ran) return undefined;
      return maySee(ran.message, game.user) ? { ...ran, result: ran.outcome.result } : { message: ran.message };
    }),
  request: (command: Command, { secret = false }: { secret?: boolean } = {}): Promise<ApiResult> =>
    answering(async () => {
      const message = await (await import("./rolling/requests")).postRequest(command, secret);
      return message && { message };
    }),
};
