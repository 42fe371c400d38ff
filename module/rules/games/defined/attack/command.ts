import { WEAPON_METHODS } from "../../../core/rolls/attack/arms";
import { askedTarget, attackHeading, combineAttacks } from "../../../core/rolls/attack/strike";
import { defineCommand } from "../../../core/rolls/command";
import { choice, optional, plainText } from "../../../core/values/fields";
import { ROLL_FIELDS, TARGET } from "../../../core/rolls/modifiers";
import { armsOf, BARE_METHODS } from "./arms";
import { strike } from "./strike";

export const attack = defineCommand({
  name: "attack",
  kind: "attack",
  takesTurn: true,
  fields: {
    ...ROLL_FIELDS,
    with: optional(plainText()),
    method: optional(choice([...WEAPON_METHODS, ...BARE_METHODS])),
    target: TARGET,
  },
  ask: ({ to }) => [...askedTarget(to), "modifier", "advantage", "light", "tags"],
  targeted: true,
  resolve(resolver, command) {
    const arms = armsOf(resolver, command);
    const strikes = resolver.targetsOrNone.map((target) => strike(resolver, target, arms, command));
    return { ...attackHeading(resolver.who, arms), ...combineAttacks(strikes) };
  },
});
