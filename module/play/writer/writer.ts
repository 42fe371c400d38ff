import { Refusal, RestedOn, text, UserError, type Text } from "@fourfold/rules";
import { checkFormat, worldIsNewer } from "../../data/format";
import { everyCreature } from "../creatures/lookup";
import { mirrorStatuses } from "../creatures/statuses";
import { storedHistory, worldHistory } from "../history/stored-history";
import { upgradeWorld } from "../upgrade/upgrade-world";
import { catchUp } from "./catch-up";
import { dispatch } from "./jobs/dispatch";
import type { Job } from "./jobs/job";
import { writes } from "./queue";
import { claimSettled, isWriter, registerWritingTab, takeOverIfAlone } from "./tab";
import { writeEntry } from "./write-entry";

// Requests travel on the asker's own User document, because its update hook tells the GM who wrote it, and a query does not.

interface Request {
  id: string;
  job: Job;
}

interface Reply {
  id: string;
  refused?: Text;
  negotiable?: boolean;
  /** The ids of the entries that rest on what was to be changed. */
  later?: string[];
}

const TIMEOUT_MS = 60_000;

const waiting = new Map<string, { writer: string | null; settle(reply: Reply): void }>();
/** The requests that this tab of the GM has seen and left to the writing tab, until it sees their replies. */
const unanswered = new Set<string>();

const runJob = ({ id, job }: Request, sender: User.Implementation): Promise<void> =>
  writeEntry((work) => dispatch(job, work), id, sender);

async function send(request: Request, writer: User.Implementation): Promise<void> {
  const { id } = request;
  const replied = new Promise<Reply>((settle) => waiting.set(id, { writer: writer.id, settle }));
  const timer = setTimeout(() => waiting.get(id)?.settle({ id, refused: text("refusal.noAnswer") }), TIMEOUT_MS);
  try {
    await game.user.setFlag("fourfold", "request", JSON.stringify(request));
    const { refused, negotiable, later } = await replied;
    if (later) throw new RestedOn(later.flatMap((one) => worldHistory().entry(one) ?? []));
    if (refused !== undefined) throw new Refusal(refused, negotiable);
  } finally {
    clearTimeout(timer);
    waiting.delete(id);
  }
}

/**
 * Has the writer do a job, and returns the id of its entry. With no GM online this client does it, as far as its own
 * rights go.
 */
export async function ask(job: Job): Promise<string> {
  checkFormat();
  await claimSettled();
  const [request, writer] = [{ id: foundry.utils.randomID(), job }, game.users.activeGM];
  await (!writer || isWriter() ? runJob(request, game.user) : send(request, writer));
  return request.id;
}

function replyTo(error: unknown, sender: User.Implementation): Omit<Reply, "id"> {
  // The later entries may be secret, and only a GM may undo them.
  if (error instanceof RestedOn)
    return sender.isGM ? { later: error.later.map(({ id }) => id) } : { refused: text("history.askGm") };
  return {
    refused: error instanceof UserError ? error.text : text("refusal.failed"),
    negotiable: error instanceof Refusal && error.negotiable,
  };
}

async function serve(request: Request, sender: User.Implementation): Promise<void> {
  const { id } = request;
  await claimSettled();
  if (!isWriter()) {
    unanswered.add(id);
    if (!(await takeOverIfAlone(() => !unanswered.has(id)))) return;
  }
  const reply = (more: Omit<Reply, "id">): Promise<unknown> =>
    sender.setFlag("fourfold", "reply", JSON.stringify({ id, ...more }));
  try {
    // The id becomes a chat message's.
    if (!/^[a-zA-Z0-9]{16}$/.test(id)) throw new Refusal(text("refusal.failed"));
    await runJob(request, sender);
  } catch (error) {
    await reply(replyTo(error, sender));
    if (error instanceof UserError) return;
    throw error;
  }
  await reply({});
}

function onUserUpdated(user: User.Implementation, changed: object, senderId: string): void {
  const [request, reply] = ["request", "reply"].map((key) =>
    foundry.utils.getProperty(changed, `flags.fourfold.${key}`),
  );
  if (typeof request === "string" && senderId === user.id && game.user.isActiveGM)
    void serve(JSON.parse(request), user);
  if (typeof reply !== "string") return;
  const answer: Reply = JSON.parse(reply);
  unanswered.delete(answer.id);
  if (user.isSelf) waiting.get(answer.id)?.settle(answer);
}

/** A writer that was cut off may have left an entry unfinished, and status icons behind their conditions. */
async function takeUpWork(): Promise<void> {
  if (worldIsNewer()) return;
  const left = storedHistory().unfinished.length > 0;
  await writes.add(async () => {
    if (game.user.isGM) await upgradeWorld();
    await catchUp();
  });
  if (left || game.user.isGM) for (const { parent } of everyCreature()) mirrorStatuses(parent, game.user.id);
}

export function registerWriter(): void {
  registerWritingTab(() => void takeUpWork());
  Hooks.once("ready", () => void (game.users.activeGM || takeUpWork()));
  Hooks.on("updateUser", (user, changed, _options, senderId) => onUserUpdated(user, changed, senderId));
  Hooks.on("userConnected", (user, connected) => {
    for (const [id, { writer, settle }] of waiting) {
      if (!connected && writer === user.id) settle({ id, refused: text("refusal.noAnswer") });
    }
  });
}
