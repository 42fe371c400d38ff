import { rollAttack } from "../../core/attack/d20";
import { attackHeading } from "../../core/attack/strike";
import { defineCommand } from "../../core/command";
import { choice, integer, optional, plainText } from "../../core/fields";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { armsOf, METHODS } from "./arms";
import { attackOn } from "./strike";

export const attack = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...METHODS, "unarmed"])),
    /** Stands in for the target's Defense. */
    target: optional(integer(-1000, 1000)),
  },
  ask: ({ to }) => [...(to?.length ? [] : (["target"] as const)), "modifier", "advantage", "light", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const arms = armsOf(resolver, command.with, command.method);
    const strikes = resolver.targetsOrNone.map((target) => rollAttack(resolver, attackOn(who, target, arms, command)));
    return { ...attackHeading(who, arms), rows: strikes.map(({ row }) => row), result: strikes[0]?.result };
  },
});
