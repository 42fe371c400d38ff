import { UserError } from "@fourfold/rules";
import { translatorFor, t } from "../../data/localize";
import { Queue } from "../../play/writer/queue";
import { Skipped } from "./expect";
import { apply, markCondition, roll, takeTurn, undo } from "./play-steps";
import { dropTrait, openSheets } from "./sheet-steps";
import { importHero, makeActors, placeTokens, type Fixtures } from "./setup-steps";
import { cleanUp } from "./clean-up";

/** Time limits for the steps and for the clean-up, which together stay under a minute. */
const [STEPS_MS, CLEAN_UP_MS] = [40_000, 15_000];

// `roll` comes after `apply` and `undo`, because the world may apply its attack's damage automatically.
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
  // `Object.keys` returns plain strings.
  [...(Object.keys(STEPS) as Result["id"][]), "sweep" as const].map((id) => ({ id, state: "waiting", faults: [] }));

const checks = new Queue();

/** An error as text. The server's address is removed, because users post reports in public. */
function describe(error: unknown): string {
  if (error instanceof UserError) return translatorFor()(error.text);
  if (!(error instanceof Error)) return String(error);
  const frames = (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+/.test(line));
  return [error.message, ...frames.slice(0, 3)].join("\n").replaceAll(location.origin, "");
}

/** Collects errors from hooks and listeners, which no caller can catch. Returns a function that stops collecting. */
function collectErrors(note: (error: unknown) => void): () => void {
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
  const stopCollecting = collectErrors(note);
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
  stopCollecting();
  result.ms = Date.now() - start;
  if (result.faults.length) result.state = "failed";
}

function timeLimit(ms: number): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms);
  return limit.signal;
}

/** Runs every step, updating `results` as it goes. After a failure, the steps that do not depend on it still run. */
export const selfCheck = (results: Result[], onProgress: () => void): Promise<void> =>
  checks.add(async () => {
    const fixtures: Fixtures = { signal: timeLimit(STEPS_MS) };
    const play = (step: (fixtures: Fixtures) => Promise<void>): Promise<void> =>
      // A step that finishes after the time limit may have created documents since the clean-up, so clean up again.
      step(fixtures).finally(() => fixtures.signal.aborted && void checks.add(cleanUp));
    for (const result of results) {
      const { id } = result;
      result.state = "running";
      onProgress();
      if (id === "sweep") await attempt(result, cleanUp, timeLimit(CLEAN_UP_MS));
      else if (fixtures.signal.aborted) result.state = "skipped";
      else await attempt(result, () => play(STEPS[id]), fixtures.signal);
    }
  });
