import { word, type Command, type Outcome, type World } from "@fourfold/rules";
import { audienceOf, type Mode } from "../../compat";
import type { Card } from "../../data/card-model";
import { modelOfItem } from "../../data/item-model";
import { choicesFor } from "../../data/settings";
import { translatorFor, t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { participantOf, findCreature, tokenOf } from "../creatures/lookup";
import { nextNumber } from "./chat-log";

function cardFor(world: World, command: Command, outcome: Outcome): Card {
  const creatures = [...world.creatures.values()];
  const participants = creatures.flatMap(({ id }) => findCreature(id) ?? []).map(participantOf);
  const actorIds = [command.who, ...outcome.rows.map(({ by }) => by)];
  const concealed = participants.some(({ id, concealed: hidden }) => hidden && actorIds.includes(id));
  const shown =
    outcome.item && !outcome.rows.length
      ? findCreature(command.who ?? "")?.parent.items.get(outcome.item.id)
      : undefined;
  return {
    number: nextNumber(),
    command,
    outcome,
    inputs: { choices: choicesFor(world.game), now: world.now, creatures },
    cast: participants,
    publicTitle:
      concealed && outcome.item
        ? word(outcome.rows.some(({ dice }) => dice.length) ? "attack" : "action")
        : outcome.title,
    description: shown && modelOfItem(shown)?.description,
  };
}

function speakerOf({ command, cast: participants }: Card): object {
  const model = findCreature(command.who ?? "");
  const participant = participants.find(({ id }) => id === command.who);
  if (!model || !participant) return { alias: game.user.name };
  if (participant.concealed) return { alias: t("someone") };
  const token = tokenOf(model);
  return {
    alias: participant.name,
    actor: model.parent.id,
    token: token?.id ?? null,
    scene: token?.parent?.id ?? null,
  };
}

/** A whisper to the GM and to the owners of these creatures. */
export function whisperToOwners(ids: string[]): ReturnType<typeof audienceOf> {
  const recipients = game.users.filter(
    (user) => user.isGM || ids.some((id) => findCreature(id)?.parent.testUserPermission(user, "OWNER")),
  );
  return { whisper: recipients.map((user) => user.id), blind: false };
}

export async function post(
  world: World,
  command: Command,
  outcome: Outcome,
  rolls: Roll.Any[],
  mode: Mode,
  notes: Pick<Card, "answers" | "givenDice">,
): Promise<ChatMessage.Implementation | undefined> {
  const card = { ...cardFor(world, command, outcome), ...notes };
  // The card is drawn for each viewer. This is what an exported log keeps, and it stops Foundry from drawing the rolls.
  const content = `<p>${foundry.utils.escapeHTML(translatorFor(world.game)(card.publicTitle))}</p>`;
  const sound = rolls.length ? CONFIG.sounds.dice : undefined;
  // A request must reach the GM, whatever the mode.
  const asks = outcome.rows.some(({ offers }) => offers.some(({ gmOnly }) => gmOnly));
  const data = {
    type: "card",
    system: { json: JSON.stringify(card) },
    speaker: speakerOf(card),
    content,
    rolls,
    sound,
    ...(outcome.audience && mode === "public"
      ? whisperToOwners(outcome.audience)
      : audienceOf(asks && mode === "self" ? "gm" : mode)),
  };
  const [message] = await ChatMessage.implementation.createDocuments([unchecked(data)]);
  return message;
}
