import { aimAt } from "../../core/attack/aim";
import type { Arms } from "../../core/attack/arms";
import type { D20Attack } from "../../core/attack/d20";
import type { Being } from "../../core/being";
import { reason, type Reason } from "../../core/reasons";
import type { TargetOptions } from "../../core/rolls/influences";
import { word } from "../../core/text";

function tierOf(attacker: Being, nimble: boolean): Reason {
  const stat = nimble ? "dexterity" : "strength";
  return reason(word(stat), attacker.modifier(stat), "book");
}

export function attackOn(attacker: Being, target: Being | undefined, arms: Arms, options: TargetOptions): D20Attack {
  const melee = arms.method === "melee";
  const deft = arms.finesse && attacker.modifier("dexterity") > attacker.modifier("strength");
  const toHit = [tierOf(attacker, deft || !melee)];
  const toDamage = melee ? [tierOf(attacker, deft && arms.item?.fields.finesseDamage === true)] : [];
  return aimAt(attacker, target, { ...arms, toHit, toDamage }, options);
}
