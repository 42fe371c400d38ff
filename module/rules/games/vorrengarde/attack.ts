import { armsOf, METHODS } from "../../core/attack/arms";
import { attackHeading } from "../../core/attack/strike";
import { defineCommand } from "../../core/command";
import { choice, integer, optional, plainText } from "../../core/fields";
import { ROLL_FIELDS } from "../../core/rolls/influences";
import { rollAimed } from "./shots/called-shot";
import { SHOT_DIALOG, SHOT_FIELDS } from "./shots/check";
import { attackOn } from "./strike";
import { EXPLOIT, exploiting, withExploits } from "./study";

export const attack = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    ...SHOT_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...METHODS, "unarmed"])),
    /** Stands in for the target's Defense. */
    target: optional(integer(-1000, 1000)),
    exploit: EXPLOIT,
  },
  ask: ({ to }) => [
    ...(to?.length ? [] : (["target"] as const)),
    "modifier",
    "advantage",
    "calledShot",
    "light",
    "tags",
  ],
  offered: () => SHOT_DIALOG,
  targeted: true,
  resolve(resolver, command) {
    const { who } = resolver;
    const arms = armsOf(resolver, command.with, command.method);
    const strikes = resolver.targetsOrNone.map((target) =>
      rollAimed(
        resolver,
        command.calledShot,
        exploiting(resolver, attackOn(who, target, arms, command), command.exploit),
      ),
    );
    const { rows, spent } = withExploits(
      who,
      strikes.flatMap((strike) => strike.rows),
      Boolean(command.exploit),
    );
    const costs = [...arms.costs, ...spent];
    return { ...attackHeading(who, { ...arms, costs }), rows, result: strikes[0]?.result };
  },
});
