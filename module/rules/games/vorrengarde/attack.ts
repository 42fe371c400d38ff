import { rollAttack } from "../../core/attack/d20";
import { attackHeading } from "../../core/attack/strike";
import { defineCommand } from "../../core/command";
import { choice, integer, optional, plainText } from "../../core/fields";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { armsOf, METHODS } from "./arms";
import { attackOn } from "./strike";
import { EXPLOIT, exploiting, exploitsSpent } from "./study";

export const attack = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...METHODS, "unarmed"])),
    /** Stands in for the target's Defense. */
    target: optional(integer(-1000, 1000)),
    exploit: EXPLOIT,
  },
  ask: ({ to }) => [...(to?.length ? [] : (["target"] as const)), "modifier", "advantage", "light", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const arms = armsOf(resolver, command.with, command.method);
    const strikes = resolver.targetsOrNone.map((target) =>
      rollAttack(resolver, exploiting(resolver, attackOn(who, target, arms, command), command.exploit)),
    );
    const rows = strikes.map(({ row }) => row);
    const costs = [...arms.costs, ...(command.exploit ? exploitsSpent(who, rows) : [])];
    return { ...attackHeading(who, { ...arms, costs }), rows, result: strikes[0]?.result };
  },
});
