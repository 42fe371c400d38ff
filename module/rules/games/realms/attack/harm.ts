import type { Dealt } from "../../../core/attack/strike";
import { bonusSpreads, partsOf, rollBonusDamage } from "../../../core/damage/bonus";
import { certain, meanOf } from "../../../core/formula/spread";
import { damageSpread } from "../../../core/damage/least";
import { adjust, reason, sum, totalOf, type Reason, type Sum } from "../../../core/reasons";
import type { Resolver } from "../../../core/resolver";
import { expected, type Chance } from "../../../core/rolls/plan";
import { text, word } from "../../../core/text";
import { RULINGS } from "../rulings";
import { METHODS } from "./methods";
import type { Strike, Swing } from "./swing";

const EDGE_DAMAGE = 2;

const atLeastZero = (reasons: Reason[]): Reason[] =>
  adjust(reasons, (total) => Math.max(0, total), text("reason.atLeast", { min: 0 }), "ruling");

export const isHarmful = ({ arms }: Swing): boolean =>
  !METHODS[arms.method].touch && Boolean(METHODS[arms.method].damage ?? arms.dice);

/** The attack's own damage. `spell` is what the spell's dice came to, and `bonuses` what trait rules add. */
function damageOf({ attacker, arms, edge }: Swing, hits: number, spell: number, bonuses: Reason[]): Reason[] {
  const { world } = attacker;
  const base = METHODS[arms.method].damage?.(attacker, hits, arms) ?? [reason(arms.name, spell, "table")];
  const least = world.ruling(RULINGS.leastDamage);
  const raised = adjust(
    base,
    (total) => Math.max(least, total),
    text("reason.atLeast", { min: least }),
    world.from(RULINGS.leastDamage),
  );
  return atLeastZero([
    ...raised,
    ...bonuses,
    reason(word(edge > 0 ? "advantage" : "disadvantage"), edge * EDGE_DAMAGE, "site"),
  ]);
}

const spellDice = ({ arms }: Swing): string => (METHODS[arms.method].damage ? "0" : (arms.dice ?? "0"));
const variablesOf = ({ attacker, arms }: Swing): Swing["attacker"]["variables"] =>
  arms.item ? attacker.variablesWith(arms.item) : attacker.variables;

export function rollDamage(resolver: Resolver, swing: Swing, hits: number): Dealt {
  const spell = resolver.rollFormula(spellDice(swing), swing.attacker.id, "damage", variablesOf(swing));
  const bonus = rollBonusDamage(resolver, swing.attacker, swing.situation, swing.arms.damageType);
  const own = damageOf(swing, hits, spell.total, bonus.own);
  return {
    dice: [...spell.dice, ...bonus.dice],
    parts: partsOf(swing.arms.damageType, own, bonus),
    total: sum([...own, ...bonus.others.map((other) => other.reason)]),
  };
}

/** Before the target's reductions, with misses counted as 0. */
export function meanDamage(swing: Swing, strikes: Chance<Strike>[]): number | undefined {
  const spell = damageSpread(swing.attacker, spellDice(swing), variablesOf(swing));
  const { own, others } = bonusSpreads(swing.attacker, swing.situation, swing.arms.damageType);
  if (!spell || !own || others.includes(undefined) || spell.size * own.size > 2000) return undefined;
  const otherTypes = others.reduce(
    (total, spread) => total + meanOf(spread ?? certain(0), (value) => Math.max(0, value)),
    0,
  );
  const onHits = (hits: number): number =>
    meanOf(spell, (rolled) =>
      meanOf(own, (bonus) => totalOf(damageOf(swing, hits, rolled, [reason("", bonus, "table")]))),
    );
  return expected(strikes, ({ hits }) => (hits ? onHits(hits) + otherTypes : 0));
}

export function painOf({ attacker, arms }: Swing): Sum {
  const method = METHODS[arms.method];
  return sum(
    method.touch
      ? []
      : atLeastZero(
          method.pain?.(attacker) ?? [reason(arms.painFrom?.name ?? arms.name, arms.pain, arms.item?.origin ?? "book")],
        ),
  );
}
