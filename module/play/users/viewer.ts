import type { Game, Knows } from "@fourfold/rules";
import type { Participant } from "../../data/card-model";
import { npcsAreOpen } from "../../data/settings";
import { translatorFor, type Say } from "../../data/localize";
import { participantOf, sameCreature } from "../creatures/lookup";

/** What this user may know, and how things are put to them. */
export interface Viewer {
  knows: Knows;
  /** Nothing for a creature whose name and face are kept from this user. */
  member(id: string): Participant | undefined;
  say: Say;
}

export function viewerOf(played?: Game, cast: Participant[] = []): Viewer {
  const find = (id: string): Participant | undefined => {
    const model = sameCreature(id);
    return cast.find((member) => member.id === id) ?? (model && participantOf(model));
  };
  const knows: Knows = (id) =>
    game.user.isGM ||
    npcsAreOpen() ||
    find(id)?.npc === false ||
    Boolean(sameCreature(id)?.parent.testUserPermission(game.user, "OBSERVER"));
  const member = (id: string): Participant | undefined => (find(id)?.concealed && !knows(id) ? undefined : find(id));
  return { knows, member, say: translatorFor(played, (id) => member(id)?.name) };
}

/** Whispered and blind cards are not for everyone. A blind one is hidden from its author too. */
export const maySee = (message: ChatMessage.Implementation, user: User.Implementation): boolean =>
  !message.whisper.length ||
  message.whisper.includes(user.id ?? "") ||
  (message.author?.id === user.id && !message.blind);
