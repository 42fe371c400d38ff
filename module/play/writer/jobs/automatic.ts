import { isSilent, resolve, type Command, type Outcome } from "@fourfold/rules";
import { npcsAreOpen } from "../../../data/settings";
import { cardFor, messageFor, participantsOf, whisperToOwners, type MessageData } from "../../cards/post";
import { findCreature } from "../../creatures/lookup";
import { inContext, worldIn } from "../../rolling/context";
import { RollFeed } from "../../rolling/dice";
import type { Work } from "../write-entry";

/** What happens to NPCs alone is secret, so other players would see an empty card. It is whispered to their owners. */
function whisperFor({ rows }: Outcome): Partial<MessageData> {
  const subjects = rows.flatMap(({ subject }) => subject ?? []);
  const secret = !npcsAreOpen() && subjects.every((id) => findCreature(id)?.npc);
  return secret ? whisperToOwners(subjects) : {};
}

/**
 * Records a command that nobody chose, such as the start of a turn, and applies it. Returns its card, unless that would
 * show nothing.
 */
export async function runAutomatic(given: Command, hidden: boolean, { draft }: Work): Promise<MessageData[]> {
  const context = inContext(given);
  const { command, creatures, nearby } = context;
  const [world, feed, id] = [worldIn(draft, context), new RollFeed(false), foundry.utils.randomID()];
  const outcome = await feed.feed((dice) => resolve(world, command, dice));
  draft.record({
    id,
    command,
    creatures,
    nearby,
    world,
    outcome,
    appliedAtOnce: true,
    automatic: true,
    secret: hidden || undefined,
  });
  if (outcome.rows.every((row) => isSilent(world, row))) return [];
  const card = cardFor(world, command, outcome, participantsOf(context, outcome));
  const mode = hidden ? "gm" : "public";
  const message = messageFor(id, card, { author: game.user, mode, rolls: feed.serialized, speaker: context.speaker });
  return [{ ...message, ...(!hidden && whisperFor(outcome)) }];
}
