import type { Game } from "@fourfold/rules";
import { worldGame } from "../data/settings";

/** Options for a Create dialog that list only the types of the world's game and those that work in every game. */
export function createDialogOptions(kinds: { subtype: string; game?: Game }[], options?: object): never {
  const types = kinds.flatMap(({ subtype, game = worldGame() }) => (game === worldGame() ? subtype : []));
  // Foundry's types do not know subtypes that are registered at run time.
  return { types, ...options } as never;
}
