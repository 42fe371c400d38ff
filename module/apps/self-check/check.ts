import { UserError } from "@fourfold/rules";
import { translatorFor, t } from "../../data/localize";
import { Queue } from "../../play/writer/queue";
import { Skipped } from "./expect";
import { apply, markCondition, roll, takeTurn, undo } from "./play-steps";
import { dropTrait, openSheets } from "./sheet-steps";
import { importHero, makeActors, placeTokens, type Stage } from "./setup-steps";
import { sweep } from "./clean-up";

/** Together they stay under a minute. */
const [STEPS_MS, SWEEP_MS] = [40_000, 15_000];

// The attack comes after the damage, since a world may apply it unasked.
const STEPS = {
  makeActors,
  importHero,
  dropTrait,
  openSheets,
  placeTokens,
  apply,
  undo,
  roll,
  markCondition,
  takeTurn,
};

export interface Result {
  id: keyof typeof STEPS | "sweep";
  state: "waiting" | "running" | "passed" | "failed" | "skipped";
  ms?: number;
  faults: string[];
}

export const freshResults = (): Result[] =>
  // `Object.keys` forgets which keys they are.
  [...(Object.keys(STEPS) as Result["id"][]), "sweep" as const].map((id) => ({ id, state: "waiting", faults: [] }));

const checks = new Queue();

/** Without the server's address, since reports are posted in public. */
function describe(error: unknown): string {
  if (error instanceof UserError) return translatorFor()(error.text);
  if (!(error instanceof Error)) return String(error);
  const frames = (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+/.test(line));
  return [error.message, ...frames.slice(0, 3)].join("\n").replaceAll(location.origin, "");
}

/** Errors in hooks and listeners reach no caller, so they are overheard. Gives the way to stop. */
function overhear(note: (error: unknown) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("error", ({ error }) => error && note(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => note(reason), { signal });
  const hook = Hooks.on("error", (_location, error) => note(error));
  return () => {
    listening.abort();
    Hooks.off("error", hook);
  };
}

async function attempt(result: Result, work: () => Promise<void>, signal: AbortSignal): Promise<void> {
  const start = Date.now();
  const note = (error: unknown): void => void result.faults.push(describe(error));
  const stopHearing = overhear(note);
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error(t("selfCheck.fault.late"))));
      work().then(resolve, reject);
    });
    result.state = "passed";
  } catch (error) {
    if (error instanceof Skipped) result.state = "skipped";
    else note(error);
  }
  stopHearing();
  result.ms = Date.now() - start;
  if (result.faults.length) result.state = "failed";
}

function timeLimit(ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return limit.signal;
}

/** Fills in the results as it goes. A step that fails does not stop those that can do without it. */
export const selfCheck = (results: Result[], onProgress: () => void): Promise<void> =>
  checks.add(async () => {
    const stage: Stage = { signal: timeLimit(STEPS_MS) };
    const play = (step: (stage: Stage) => Promise<void>): Promise<void> =>
      // A step that ends after its time may have made something since the sweep.
      step(stage).finally(() => stage.signal.aborted && void checks.add(sweep));
    for (const result of results) {
      const { id } = result;
      result.state = "running";
      onProgress();
      if (id === "sweep") await attempt(result, sweep, timeLimit(SWEEP_MS));
      else if (stage.signal.aborted) result.state = "skipped";
      else await attempt(result, () => play(STEPS[id]), stage.signal);
    }
  });
