import type { Fight } from "@fourfold/rules";

/** One string, since Foundry would merge an object. Nothing until the first move. */
export function storedFight(combat: Combat.Implementation): Fight | undefined {
  const stored = combat.getFlag("fourfold", "fight");
  return stored ? JSON.parse(stored) : undefined;
}
