import type { Fight } from "@fourfold/rules";

/**
 * The fight is stored as a JSON string, because Foundry would merge an object on update. Undefined before the first
 * move.
 */
export function storedFight(combat: Combat.Implementation): Fight | undefined {
  const stored = combat.getFlag("fourfold", "fight");
  return stored ? JSON.parse(stored) : undefined;
}
