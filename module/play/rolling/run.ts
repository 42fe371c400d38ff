import {
  alterationOf,
  BadInput,
  COMMAND_FIELDS,
  flag,
  isObject,
  plainText,
  read,
  readFields,
  Refusal,
  resolve,
  text,
  UserError,
  type Command,
  type Outcome,
} from "@fourfold/rules";
import { selectedMode, type Mode } from "../../compat";
import { cardOf } from "../../data/card-model";
import { checkFormat } from "../../data/format";
import { isTaken } from "../cards/offers";
import { worldHistory } from "../history/stored-history";
import { checkClock, checkMayRun } from "../users/permissions";
import { cardWritten } from "../writer/catch-up";
import type { CommandJob, ReviseJob } from "../writer/jobs/job";
import { revisedRoll } from "../writer/jobs/revise";
import { Queue } from "../writer/queue";
import { scratchDraft } from "../writer/write-entry";
import { ask } from "../writer/writer";
import { inContext, worldIn } from "./context";
import { givenFaces, RollFeed } from "./dice";

export interface RunOptions extends Pick<CommandJob, "apply" | "answers" | "edits" | "initiative"> {
  /** By default, the one chosen under the chat log. */
  mode?: Mode;
}

/** Both are missing after an undo of something that has no card. */
export interface RunResult {
  message?: ChatMessage.Implementation;
  outcome?: Outcome;
}

const UNDO_FIELDS = { ...COMMAND_FIELDS, step: plainText() };

// One command at a time, so that the second of two quick clicks is refused before it rolls any dice.
const commands = new Queue();

function resultOf(card: string): RunResult {
  const message = game.messages.get(card);
  return { message, outcome: cardOf(message)?.outcome };
}

/** Takes a message's id or its UUID. */
const idIn = (step: unknown): string => String(step).replace(/^ChatMessage\./, "");

/** Rolls any dice that a change to an earlier roll needs, and has the writer make it. */
export async function reviseCard(change: Omit<ReviseJob, "action">): Promise<void> {
  const job: ReviseJob = { ...change, action: "revise" };
  const feed = new RollFeed(!game.messages.get(job.card)?.blind || game.user.isGM, [], job.faces);
  await cardWritten(job.card);
  await revisedRoll(job, { draft: scratchDraft(), sender: game.user }, feed);
  await ask({ ...job, rolls: feed.serialized });
}

async function runNow(
  given: Command,
  { mode = selectedMode(), ...options }: RunOptions,
): Promise<RunResult | undefined> {
  if (!isObject(given) || typeof given.do !== "string") throw new BadInput("do", text("error.missing"));
  checkFormat();
  const hooked = structuredClone(given);
  if (!Hooks.call("fourfold.preResolve", hooked)) return undefined;
  if (options.answers?.some((key) => isTaken(worldHistory(), key))) throw new Refusal(text("refusal.offerTaken"));
  const { dice: listed, withLater: later, ...fields } = hooked;
  const withLater = read(flag(), later, "withLater");
  const faces = givenFaces(listed, game.user);
  const context = inContext(fields);
  const { command } = context;
  const draft = scratchDraft();
  draft.edit(options.edits ?? []);
  const world = worldIn(draft, context);
  checkMayRun(game.user, world, command);

  if (command.do === "undo") {
    const { step, anyway } = readFields(UNDO_FIELDS, command);
    await ask({ action: "undo", step: idIn(step), anyway, withLater });
    return resultOf(idIn(step));
  }
  if (alterationOf(world, command.do)) {
    const { step, ...alteration } = command;
    await reviseCard({ card: idIn(step), alteration, faces, anyway: command.anyway === true, withLater });
    return resultOf(idIn(step));
  }

  const feed = new RollFeed(mode !== "blind", [], faces);
  const unseen = mode === "blind" && !game.user.isGM;
  const outcome = await feed
    .feed((dice) => resolve(world, command, dice))
    .catch((error: unknown) => {
      // What goes wrong after the dice fell, such as a rider's bad formula, would tell how they fell.
      throw unseen && feed.rolls.length && error instanceof UserError ? new Refusal(text("refusal.blind")) : error;
    });
  feed.checkAllUsed();
  checkClock(game.user, outcome.costs);
  Hooks.callAll("fourfold.resolved", structuredClone(outcome), command);
  return resultOf(
    await ask({ ...options, ...context, action: "command", mode, faces, withLater, rolls: feed.serialized }),
  );
}

/**
 * Rolls a command's dice, and has the writer post its card and apply what is automatic. Returns undefined if a hook
 * cancels it, and throws a `UserError` if it cannot be done.
 */
export const run = (command: Command, options: RunOptions = {}): Promise<RunResult | undefined> =>
  commands.add(() => runNow(command, options));

/** Applies a command that needs no dice, with no card. */
export const runQuietly = (command: Command): Promise<unknown> => ask({ ...inContext(command), action: "command" });
