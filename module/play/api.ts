import { BadInput, Refusal, type Command, type Outcome } from "@fourfold/rules";
import { run, type Ran, type RunOptions } from "./run";
import { notify } from "./tell";
import { maySee, viewerOf } from "./viewer";
import { t } from "../data/speech";

export type ApiResult =
  (Pick<Ran, "message"> & { outcome?: Outcome; result?: Outcome["result"] }) | { refused: string };

/** What macros and modules reach as `game.system.api`. */
export const api = {
  async run(command: Command, { apply, mode }: Pick<RunOptions, "apply" | "mode"> = {}): Promise<ApiResult> {
    try {
      const ran = await run(command, { apply, mode });
      if (!ran) return { refused: t("refusal.calledOff") };
      return maySee(ran.message, game.user) ? { ...ran, result: ran.outcome.result } : { message: ran.message };
    } catch (error) {
      if (error instanceof BadInput) throw new Error(viewerOf().say(error.text), { cause: error });
      if (!(error instanceof Refusal)) throw error;
      const refused = viewerOf().say(error.text);
      notify("warn", refused);
      return { refused };
    }
  },
};
