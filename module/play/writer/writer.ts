import { Refusal, text, UserError, type Text } from "@fourfold/rules";
import { checkFormat } from "../../data/format";
import { dispatch } from "./jobs/dispatch";
import type { Job } from "./jobs/job";
import { writes } from "./queue";

// Requests travel on the asker's own User document, because its update hook tells the GM who wrote it, and a query does not.

interface Reply {
  id: string;
  refused?: Text;
  negotiable?: boolean;
}

const TIMEOUT_MS = 60_000;

const waiting = new Map<string, { writer: string | null; settle(reply: Reply): void }>();

const runJob = (job: Job, sender: User.Implementation): Promise<void> => writes.add(() => dispatch(job, sender));

/** Has the active GM's client do the job. With no GM online this client does it, as far as its own rights go. */
export async function ask(job: Job): Promise<void> {
  checkFormat();
  const writer = game.users.activeGM;
  if (!writer || writer.isSelf) return runJob(job, game.user);
  const id = foundry.utils.randomID();
  const replied = new Promise<Reply>((settle) => waiting.set(id, { writer: writer.id, settle }));
  const timer = setTimeout(() => waiting.get(id)?.settle({ id, refused: text("refusal.noAnswer") }), TIMEOUT_MS);
  try {
    await game.user.setFlag("fourfold", "request", JSON.stringify({ id, job }));
    const { refused, negotiable } = await replied;
    if (refused !== undefined) throw new Refusal(refused, negotiable);
  } finally {
    clearTimeout(timer);
    waiting.delete(id);
  }
}

async function serve(request: string, sender: User.Implementation): Promise<void> {
  const { id, job }: { id: string; job: Job } = JSON.parse(request);
  const reply = (more: Omit<Reply, "id">): Promise<unknown> =>
    sender.setFlag("fourfold", "reply", JSON.stringify({ id, ...more }));
  try {
    await runJob(job, sender);
  } catch (error) {
    await reply({
      refused: error instanceof UserError ? error.text : text("refusal.failed"),
      negotiable: error instanceof Refusal && error.negotiable,
    });
    if (error instanceof UserError) return;
    throw error;
  }
  await reply({});
}

export function registerWriter(): void {
  Hooks.on("updateUser", (user, changed, _options, senderId) => {
    const request: unknown = foundry.utils.getProperty(changed, "flags.fourfold.request");
    if (typeof request === "string" && senderId === user.id && game.user.isActiveGM) void serve(request, user);
  });
  Hooks.on("updateUser", (user, changed) => {
    const reply: unknown = foundry.utils.getProperty(changed, "flags.fourfold.reply");
    if (typeof reply !== "string" || !user.isSelf) return;
    const answer: Reply = JSON.parse(reply);
    waiting.get(answer.id)?.settle(answer);
  });

  Hooks.on("userConnected", (user, connected) => {
    for (const [id, { writer, settle }] of waiting) {
      if (!connected && writer === user.id) settle({ id, refused: text("refusal.noAnswer") });
    }
  });
}
