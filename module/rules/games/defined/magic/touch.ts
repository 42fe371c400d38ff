import { attackHeading, combineAttacks } from "../../../core/rolls/attack/strike";
import type { Resolved } from "../../../core/rolls/command";
import { withEffects } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import type { TargetOptions } from "../../../core/rolls/modifiers";
import { armsWith } from "../attack/arms";
import { strike } from "../attack/strike";
import { proficiencyOf } from "./caster";
import type { SpellDice } from "./dice";
import { targetRow, type Casting } from "./effect";

/**
 * Casts a spell as a touch attack. A hit deals the damage, then inflicts the spell's condition, with a save if it has
 * one.
 */
export function touchAttack(
  resolver: Resolver,
  casting: Casting,
  dice: SpellDice | undefined,
  options: TargetOptions,
): Resolved {
  const { caster, item, spell, type, tags } = casting;
  const arms = armsWith({
    name: item.name,
    item,
    method: spell.aim === "melee-touch" ? "melee" : "shooter",
    touch: true,
    dice: dice?.label,
    damageType: type,
    tags,
    spell: { toHit: [proficiencyOf(caster)], toDamage: dice?.adds ?? [] },
  });
  const strikes = resolver.targetsOrNone.map((target) => {
    const { row, result } = strike(resolver, target, arms, options);
    row.remarks.push(...(dice?.remarks ?? []));
    const more = target && result.success && spell.condition && targetRow(resolver, casting, target);
    return { row: more ? withEffects(row, more) : row, result: { ...result, amount: result.damage ?? 0 } };
  });
  return { ...attackHeading(caster, arms), ...combineAttacks(strikes) };
}
