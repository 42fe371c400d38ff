import type { CreatureModel } from "../../data/creature-model";
import { worldGame } from "../../data/settings";
import { everyCreature } from "./lookup";

export const characters = (): CreatureModel[] =>
  everyCreature([]).filter((model) => !model.npc && model.game === worldGame());

/** The UUIDs of the player-owned characters, or of all characters if no player owns one. */
export function party(): string[] {
  const all = characters();
  const owned = all.filter(({ parent }) => parent.hasPlayerOwner);
  return (owned.length ? owned : all).map(({ parent }) => parent.uuid);
}
