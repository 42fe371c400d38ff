import { EntryDraft, type ApplyStep, type ChangeSet, type Heading, type UserError } from "@fourfold/rules";
import { cardOf, type Card } from "../../data/card-model";
import type { PendingWrites, StoredEntry } from "../../data/entry-model";
import { checkFormat } from "../../data/format";
import { findCreature } from "../creatures/lookup";
import { checkNoTokensLeft, settingsToKeep } from "../history/created-actors";
import { rootOf } from "../history/documents";
import { WorldStore } from "../history/store";
import { storedHistory, worldHistory } from "../history/stored-history";
import { catchUp } from "./catch-up";
import { commit } from "./commit";
import { writes } from "./queue";
import { dropOldEntries } from "./save-entries";

/** What a job works with. */
export interface Work {
  draft: EntryDraft;
  sender: User.Implementation;
}

/** What a job came to, beside the steps that it added to its draft. */
export interface JobResult {
  heading: Omit<Heading, "user" | "participants"> & Partial<Pick<Heading, "participants">>;
  messages?: PendingWrites["messages"];
  /** Changes to an earlier card, beside its new outcome. */
  card?: { id: string; changes: Partial<Card>; rolls: string[] };
  departed?: StoredEntry["departed"];
  /** Runs once everything is saved. */
  after?(): Promise<void> | void;
  /** Thrown once everything is saved: a part of the job that could not be done. */
  failure?: UserError;
}

export type Task = (work: Work) => Promise<JobResult | undefined> | JobResult | undefined;

/** The record of one applied change set, for the hook `fourfold.applied`. */
export type Receipt = Pick<ApplyStep, "key" | "patches" | "report">;

function askListeners(changeSet: ChangeSet): boolean {
  const actor = findCreature(changeSet.subject)?.parent;
  return !actor || Hooks.call("fourfold.preApply", changeSet, actor);
}

/** A draft that is only looked at calls no hooks. */
export const scratchDraft = (): EntryDraft => new EntryDraft("", worldHistory(), new WorldStore(), game.time.worldTime);

function changedCards(draft: EntryDraft, { card: revised }: JobResult): PendingWrites["cards"] {
  return [...new Set([...draft.outcomes.keys(), ...(revised ? [revised.id] : [])])].flatMap((id) => {
    const message = game.messages.get(id);
    const [old, command] = [cardOf(message), draft.history.command(id)?.roll.command];
    if (!message || !old || !command) return [];
    const own = revised?.id === id ? revised : undefined;
    const card = { ...old, ...own?.changes, command, outcome: draft.outcomes.get(id) ?? old.outcome };
    const rolls = own?.rolls.length ? [...message.rolls.map((roll) => JSON.stringify(roll)), ...own.rolls] : undefined;
    return { id, card, rolls };
  });
}

function storedEntryOf({ draft, sender }: Work, result: JobResult, number: number): StoredEntry {
  const { messages = [], departed, heading } = result;
  const participants = (heading.participants ?? []).map(({ img: _img, ...participant }) => participant);
  const { entry, patches, elapsed, revised } = draft.finish({ ...heading, participants, user: sender.id ?? "" });
  checkNoTokensLeft(patches);
  const pending: PendingWrites = {
    messages,
    // A deleted creature is still worked out, but there is nothing to write to.
    patches: patches.filter(({ doc, path }) => rootOf(doc) || !path.length),
    cards: changedCards(draft, result),
    revised: revised.map(({ id, steps }) => ({ id, steps })),
    ...(elapsed !== 0 && { clock: { from: draft.now - elapsed, to: draft.now } }),
  };
  const needed = elapsed || [messages, pending.patches, pending.cards, revised].some(({ length }) => length);
  const actorSettings = settingsToKeep(patches);
  return { entry: { ...entry, number }, departed, actorSettings, pending: needed ? pending : null };
}

function announce({ outcomes, applied }: EntryDraft): void {
  const history = worldHistory();
  for (const [card, outcome] of outcomes) {
    const command = history.command(card)?.roll.command;
    if (command) Hooks.callAll("fourfold.resolved", outcome, command);
  }
  for (const { key, patches, report } of applied) {
    const actor = findCreature(history.changeSet(key)?.subject ?? "")?.parent;
    if (actor) Hooks.callAll("fourfold.applied", structuredClone({ key, patches, report }), actor);
  }
}

async function runAndSave(task: Task, id: string, sender: User.Implementation): Promise<void> {
  checkFormat();
  await catchUp();
  const { history, nextNumber } = storedHistory();
  if (history.entry(id)) return;
  const draft = new EntryDraft(id, history, new WorldStore(), game.time.worldTime, askListeners);
  const result = await task({ draft, sender });
  if (result && (draft.steps.length || result.departed)) {
    const saved = await commit(storedEntryOf({ draft, sender }, result, nextNumber));
    // Another tab wrote first, so the world is no longer as the task found it.
    if (!saved) return runAndSave(task, id, sender);
    announce(draft);
    await result.after?.();
    if (game.user.isGM) await dropOldEntries();
  }
  if (result?.failure) throw result.failure;
}

/**
 * The one way to write. It runs a task on the world as it is now, and saves what the task did as one entry. Call it
 * only on the writer's client. An `id` that is in the history already is not run again.
 */
export const writeEntry = (
  task: Task,
  id: string = foundry.utils.randomID(),
  sender: User.Implementation = game.user,
): Promise<void> => writes.add(() => runAndSave(task, id, sender));
