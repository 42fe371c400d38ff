import {
  alterationOf,
  alterDice,
  beforeRows,
  COMMAND_FIELDS,
  pickFields,
  Refusal,
  resolve,
  rework,
  text,
  type Command,
  type Die,
  type Offer,
} from "@fourfold/rules";
import type { Card } from "../../../data/card-model";
import { write } from "../../../data/write";
import {
  changeSetsOf,
  inputsOf,
  isLatestRoll,
  recompute,
  requirePosted,
  type PostedCard,
} from "../../cards/posted-card";
import { updateInitiative, isInitiativeLocked } from "../../combat/initiative";
import { checkGame, loadWorld } from "../../creatures/load-world";
import { participantOf, requireCreature, findCreature } from "../../creatures/lookup";
import { givenFaces, RollFeed } from "../../rolling/dice";
import { checkOwner } from "../../users/permissions";
import { maySee } from "../../users/viewer";
import { commit } from "../commit";
import { checkSeal, partiesTo, reseal, sealed } from "../seal";
import { announce, announceApplied, loadWorldFor } from "./change-sets";
import type { ReworkJob } from "./job";

async function altered(
  posted: PostedCard,
  alteration: Command,
  sender: User.Implementation,
  feed: RollFeed,
): Promise<Die[]> {
  const { who = "", anyway } = alteration;
  checkOwner(sender, who);
  if (anyway && !sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  const outcome = recompute(posted.card);
  const owner = outcome.dice[Number(alteration.die)]?.owner;
  const stays = alterationOf(inputsOf(posted.card), alteration.do)?.outlastsNextRoll;
  if (owner !== undefined && !anyway && !stays && !isLatestRoll(posted, owner))
    throw new Refusal(text("refusal.notLatest"), true);
  if (!anyway && isInitiativeLocked(posted)) throw new Refusal(text("turns.refusal.settled"), true);
  const loaded = loadWorld(posted.gameRules, [requireCreature(who)], posted.card.inputs.creatures);
  const world = beforeRows(loaded, posted.cause, outcome);
  return feed.feed((fresh) => alterDice(world, outcome, alteration, fresh));
}

function withTargets({ card, gameRules }: PostedCard, { ids, like }: NonNullable<ReworkJob["targets"]>): Card {
  const { to, overrides } = pickFields(COMMAND_FIELDS, card.command);
  const added = ids.filter((id) => !to.includes(id));
  const strangers = added.filter((id) => !card.cast.some((participant) => participant.id === id)).map(requireCreature);
  checkGame(gameRules, strangers);
  const copied = Object.fromEntries(added.map((id) => [id, overrides[like] ?? {}]));
  return {
    ...card,
    command: { ...card.command, to: [...to, ...added], overrides: { ...overrides, ...copied } },
    inputs: { ...card.inputs, creatures: [...card.inputs.creatures, ...strangers.map(({ source }) => source)] },
    cast: [...card.cast, ...strangers.map(participantOf)],
  };
}

/** Only a choice that the card offers to this user. */
function withChoice(card: Card, amends: Offer["amends"], sender: User.Implementation): Card {
  const offer = recompute(card)
    .rows.flatMap(({ offers }) => offers)
    .find((one) => JSON.stringify(one.amends) === JSON.stringify(amends));
  if (!offer) throw new Refusal(text("refusal.offerTaken"));
  if (offer.gmOnly && !sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  checkOwner(sender, offer.command.who ?? "");
  return { ...card, command: { ...card.command, ...amends } };
}

/** The card as the job would leave it. Whoever asks runs this first, to roll its dice, and the writer runs it again. */
export async function reworked(job: ReworkJob, sender: User.Implementation, feed: RollFeed): Promise<Card> {
  const posted = requirePosted(job.card);
  if (!sender.isGM && !maySee(posted.message, sender)) throw new Refusal(text("refusal.noCard"));
  if (!sender.isGM && (job.override || job.targets)) throw new Refusal(text("refusal.gmOnly"));
  const aimed = job.targets ? withTargets(posted, job.targets) : posted.card;
  const card = job.amends ? withChoice(aimed, job.amends, sender) : aimed;
  const { overrides } = pickFields(COMMAND_FIELDS, card.command);
  const command = job.override
    ? { ...card.command, overrides: { ...overrides, [job.override.row]: job.override.to } }
    : card.command;
  const dice = job.alteration ? await altered(posted, job.alteration, sender, feed) : card.outcome.dice;
  const world = inputsOf(card);
  const outcome = await feed.feed((rolled) => resolve(world, command, rolled), dice);
  feed.checkAllUsed();
  return { ...card, command, outcome, ...(job.faces?.length && { givenDice: true }) };
}

export async function runReworkJob(job: ReworkJob, sender: User.Implementation): Promise<void> {
  const posted = requirePosted(job.card);
  const { message, cause } = posted;
  if (!message.isOwner) throw new Refusal(text("refusal.noGm"));
  const feed = new RollFeed(false, job.rolls, givenFaces(job.faces, sender));
  const card = await reworked(job, sender, feed);
  const old = recompute(posted.card);
  const present = [old, card.outcome]
    .flatMap((outcome) => changeSetsOf(cause, outcome))
    .filter(({ subject }) => findCreature(subject));
  const loaded = loadWorldFor({ ...posted, card }, present);
  const [before, after] = [sealed(cause, posted.card), sealed(cause, card)];
  const applied = rework(loaded, after, old, card.outcome, {
    anyway: Boolean(job.anyway) && sender.isGM,
    allow: announce,
  });
  const [touched, parties] = [loaded.takeTouched(), partiesTo(present)];
  checkSeal(
    sender,
    parties.filter((id) => touched.includes(id)),
    before,
  );
  await commit(loaded, touched);
  const rolls = [...message.rolls.map((roll) => JSON.stringify(roll)), ...feed.serialized];
  await write(message, { "system.json": JSON.stringify(card), ...(feed.rolls.length > 0 && { rolls }) });
  await reseal(parties, before, after);
  await updateInitiative(card.command, old, card.outcome);
  Hooks.callAll("fourfold.resolved", card.outcome, card.command);
  applied.forEach(announceApplied);
}
