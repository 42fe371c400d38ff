import type { Game } from "@fourfold/rules";
import { worldGame } from "../data/settings";

/** A Create dialog's options, so that it offers the world's game and what works in every game. */
export function offering(kinds: { subtype: string; game?: Game }[], options?: object): never {
  const types = kinds.flatMap(({ subtype, game = worldGame() }) => (game === worldGame() ? subtype : []));
  // Foundry's types do not know subtypes that are registered at run time.
  return { types, ...options } as never;
}
