import { armsOf, WEAPON_METHODS } from "../../core/attack/arms";
import { askedTarget, attackHeading } from "../../core/attack/strike";
import { defineCommand } from "../../core/command";
import { choice, optional, plainText } from "../../core/fields";
import { ROLL_FIELDS, TARGET } from "../../core/rolls/influences";
import { rollAimed } from "./shots/called-shot";
import { SHOT_DIALOG, SHOT_FIELDS } from "./shots/check";
import { attackOn } from "./strike";
import { EXPLOIT, exploiting, withExploits } from "./study";

export const attack = defineCommand({
  fields: {
    ...ROLL_FIELDS,
    ...SHOT_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...WEAPON_METHODS, "unarmed"])),
    target: TARGET,
    exploit: EXPLOIT,
  },
  ask: ({ to }) => [...askedTarget(to), "modifier", "advantage", "calledShot", "light", "tags"],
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
