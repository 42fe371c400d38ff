import { isSilent, resolve, rowChangeSets, type Moment, type Outcome } from "@fourfold/rules";
import { modelOfActor } from "../../../data/creature-model";
import { npcsAreOpen } from "../../../data/settings";
import { loadWorld } from "../../creatures/load-world";
import { postedCardOf } from "../../cards/posted-card";
import { findCreature } from "../../creatures/lookup";
import { diceLanded, RollFeed } from "../../rolling/dice";
import { involvedIn } from "../../rolling/involved";
import { post } from "../../cards/post";
import { logIfFails } from "../../../log-if-fails";
import { runChangeSetJob } from "./change-sets";
import { applyQuietly } from "./quiet";

/** What happens to NPCs alone is secret, so other players would see an empty card. */
function withAudience(outcome: Outcome): Outcome {
  const subjects = outcome.rows.flatMap(({ subject }) => subject ?? []);
  const secret = !npcsAreOpen() && subjects.every((id) => findCreature(id)?.npc);
  return secret ? { ...outcome, audience: subjects } : outcome;
}

/** Runs `startTurn` or `endTurn`, with a card only where it shows a change or offers something. */
export async function passTurn(combatant: Combatant.Implementation, moment: Moment): Promise<void> {
  if (moment === "start")
    await logIfFails("a fresh ruler", () => combatant.combat?.clearMovementHistories([combatant]))?.catch(
      console.error,
    );
  const model = modelOfActor(combatant.actor);
  if (!model) return;
  const loaded = loadWorld(model.game, [model, ...involvedIn(`${moment}Turn`, model)]);
  const { world } = loaded;
  const [command, feed] = [{ do: `${moment}Turn`, who: model.parent.uuid }, new RollFeed(false)];
  const outcome = await feed.feed((dice) => resolve(world, command, dice));
  if (!outcome.rows.some(({ changes, offers }) => changes.length || offers.length)) return;
  if (outcome.rows.every((row) => isSilent(world, row))) return applyQuietly(loaded, outcome, game.user);
  const mode = combatant.hidden ? "gm" : "public";
  const posted = postedCardOf(await post(world, command, withAudience(outcome), feed.rolls, mode, {}));
  if (!posted) return;
  await diceLanded(posted.message);
  const keys = rowChangeSets(posted.cause, outcome).map(({ key }) => key);
  await runChangeSetJob({ action: "apply", card: posted.cause.id, keys }, game.user);
}
