import {
  alterationOf,
  BadInput,
  UserError,
  costChangeSets,
  isObject,
  Refusal,
  resolve,
  rowChangeSets,
  specOf,
  text,
  type Command,
  type CreatureSource,
  type Outcome,
  type ChangeSet,
  type World,
} from "@fourfold/rules";
import { selectedMode, type Mode } from "../../compat";
import { checkFormat } from "../../data/format";
import { worldGame } from "../../data/settings";
import { automaticRows } from "../cards/auto-apply";
import { postedCardOf, changeSetsOf, requirePosted } from "../cards/posted-card";
import { requireCreature, findCreature } from "../creatures/lookup";
import { withActorUuids, involvedIn } from "./involved";
import { loadWorld } from "../creatures/load-world";
import { checkClock } from "../writer/commit";
import { diceLanded, givenFaces, RollFeed } from "./dice";
import type { ReworkJob } from "../writer/jobs/job";
import { reworked } from "../writer/jobs/rework";
import { isTaken } from "../cards/offers";
import { withPlaces } from "../map/places";
import { post } from "../cards/post";
import { Queue } from "../writer/queue";
import { ask } from "../writer/writer";
import { checkMayRun } from "../users/permissions";

export interface RunOptions {
  /** Applies every row as soon as the card is posted. */
  apply?: boolean;
  /** By default, the one chosen under the chat log. */
  mode?: Mode;
  /** An earlier card's creatures, to stand in for a source that has since been deleted. */
  absent?: CreatureSource[];
  /** The keys of the offers that this takes up. */
  answers?: string[];
}

export interface RunResult {
  message: ChatMessage.Implementation;
  outcome: Outcome;
}

// One command at a time, so that two quick clicks cannot both spend the last use.
const commands = new Queue();

/** The creatures that a command names, as they are now. */
export function worldFor(given: Command, absent: CreatureSource[] = []): { command: Command; world: World } {
  const { command, ids } = withActorUuids(given);
  const standIns = absent.filter(({ id }) => ids.includes(id) && id !== command.who && !findCreature(id));
  const models = ids.filter((id) => !standIns.some((one) => one.id === id)).map(requireCreature);
  const leader = models.find(({ parent }) => parent.uuid === command.who) ?? models[0];
  return {
    command: command.places ? command : withPlaces(command),
    world: loadWorld(
      leader?.game ?? worldGame(),
      [...models, ...(leader ? involvedIn(command.do, leader) : [])],
      standIns,
    ).world,
  };
}

/** A row for another's creature needs a GM online, and a card that this user posted. */
async function applyAutomatically(card: string, except: string[] = []): Promise<void> {
  const posted = requirePosted(card);
  const mayApply = ({ subject }: ChangeSet): boolean =>
    Boolean(findCreature(subject)?.parent.isOwner || (game.users.activeGM && posted.message.isAuthor));
  const keys = automaticRows(posted)
    .filter(mayApply)
    .map(({ key }) => key)
    .filter((key) => !except.includes(key));
  if (!keys.length) return;
  await diceLanded(posted.message);
  await ask({ action: "apply", card, keys });
}

export async function reworkCard(job: Omit<ReworkJob, "action">): Promise<void> {
  const feed = new RollFeed(!requirePosted(job.card).message.blind || game.user.isGM, [], job.faces);
  await reworked({ ...job, action: "rework" }, game.user, feed);
  // A row that was undone stays so. Only one that has just come to deal damage is applied.
  const waiting = automaticRows(requirePosted(job.card)).map(({ key }) => key);
  await ask({ ...job, action: "rework", rolls: feed.serialized });
  await applyAutomatically(job.card, waiting);
}

/** `undo`, `reroll` and the like name an earlier card as their `step`. */
async function revisit({ step, ...command }: Command, faces?: number[]): Promise<RunResult> {
  const { message, cause, card } = requirePosted(step);
  if (command.do === "undo") {
    const keys = changeSetsOf(cause, card.outcome).map(({ key }) => key);
    await ask({ action: "undo", card: cause.id, keys, anyway: command.anyway === true });
  } else {
    await reworkCard({ card: cause.id, alteration: command, faces, anyway: command.anyway === true });
  }
  return { message, outcome: requirePosted(step).card.outcome };
}

async function runNow(
  given: Command,
  { apply = false, mode = selectedMode(), absent, answers }: RunOptions,
): Promise<RunResult | undefined> {
  if (!isObject(given) || typeof given.do !== "string") throw new BadInput("do", text("error.missing"));
  checkFormat();
  const draft = structuredClone(given);
  if (!Hooks.call("fourfold.preResolve", draft)) return undefined;
  if (answers?.some(isTaken)) throw new Refusal(text("refusal.offerTaken"));
  const { dice: listed, ...fields } = draft;
  const faces = givenFaces(listed, game.user);
  const { command, world } = worldFor(fields, absent);
  checkMayRun(world, command);
  if (command.do === "undo" || alterationOf(world, command.do)) return revisit(command, faces);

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
  const posted = postedCardOf(
    await post(world, command, outcome, feed.rolls, mode, { answers, givenDice: Boolean(faces?.length) }),
  );
  if (!posted) return undefined;
  const { cause, message } = posted;
  const rows = apply || specOf(world, command.do)?.immediate ? rowChangeSets(cause, outcome) : [];
  // Being refused another's row would tell a blind roller that there is one.
  const asked = unseen ? rows.filter(({ subject }) => findCreature(subject)?.parent.isOwner) : rows;
  const keys = [...costChangeSets(cause, outcome), ...asked].map(({ key }) => key);
  if (asked.length) await diceLanded(message);
  if (keys.length) await ask({ action: "apply", card: cause.id, keys });
  await applyAutomatically(cause.id, keys);
  return { message, outcome };
}

/**
 * Resolves a command, posts its card and applies what is automatic. Returns undefined if a hook cancels it, and throws
 * a `UserError` if it cannot be done.
 */
export const run = (command: Command, options: RunOptions = {}): Promise<RunResult | undefined> =>
  commands.add(() => runNow(command, options));
