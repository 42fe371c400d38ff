import { Refusal, resolve, text, type WorldWithReceipts, type Outcome } from "@fourfold/rules";
import { worldGame } from "../../../data/settings";
import { changeSetsOf } from "../../cards/posted-card";
import { requireCreature } from "../../creatures/lookup";
import { withActorUuids } from "../../rolling/involved";
import { loadWorld } from "../../creatures/load-world";
import { commit } from "../commit";
import { nextNumber } from "../../cards/chat-log";
import type { QuietJob } from "./job";
import { announce, announceApplied, checkRights } from "./change-sets";

export async function runQuietJob(job: QuietJob, sender: User.Implementation): Promise<void> {
  const { command, ids } = withActorUuids(job.command);
  if ((command.anyway || command.overrides) && !sender.isGM) throw new Refusal(text("refusal.gmOnly"));
  const models = ids.map(requireCreature);
  const loaded = loadWorld(models[0]?.game ?? worldGame(), models);
  const answer = resolve(loaded.world, command, []);
  if (!("done" in answer)) throw new Refusal("refused" in answer ? answer.refused : text("refusal.needsCard"));
  await applyQuietly(loaded, answer.done, sender);
}

/** Applies all of an outcome, with no card. */
export async function applyQuietly(
  loaded: WorldWithReceipts,
  outcome: Outcome,
  sender: User.Implementation,
): Promise<void> {
  const changeSets = changeSetsOf({ id: foundry.utils.randomID(), title: outcome.title, at: nextNumber() }, outcome);
  checkRights(sender, changeSets);
  const allowed = changeSets.filter(announce);
  for (const changeSet of allowed) loaded.apply(changeSet);
  await commit(loaded);
  allowed.forEach(announceApplied);
}
