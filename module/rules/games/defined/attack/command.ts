import { attackHeading } from "../../../core/attack/strike";
import { defineCommand } from "../../../core/command";
import { choice, integer, optional, plainText } from "../../../core/fields";
import { ROLL_FIELDS } from "../../../core/rolls/influences";
import { armsOf, BARE_METHODS, WEAPON_METHODS } from "./arms";
import { strike } from "./strike";

export const attack = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...WEAPON_METHODS, ...BARE_METHODS])),
    /** Stands in for the target's AC. */
    target: optional(integer(-1000, 1000)),
  },
  ask: ({ to }) => [...(to?.length ? [] : (["target"] as const)), "modifier", "advantage", "light", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const arms = armsOf(resolver, command);
    const strikes = resolver.targetsOrNone.map((target) => strike(resolver, target, arms, command));
    return { ...attackHeading(resolver.who, arms), rows: strikes.map(({ row }) => row), result: strikes[0]?.result };
  },
});
