import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { adjust, highestFirst, reason, totalOf, type Reason } from "../../../core/values/reasons";
import type { Plan } from "../../../core/rolls/plan";
import { text, word } from "../../../core/values/text";
import type { Situation } from "../../../core/world/traits/active-rule";
import { RULINGS } from "../rulings";
import type { Arms } from "./arms";
import { METHODS } from "./methods";

const MOST_FROM_SKILLS = 5;

export interface Strike {
  hits: number;
  critical: boolean;
}

/** The attack's dice pool before advantage, and whether it allows a critical. */
export function trainedDice(
  attacker: PreparedCreature,
  arms: Arms,
  situation: Situation,
  given?: number,
): { reasons: Reason[]; criticals: boolean } {
  const { world } = attacker;
  if (METHODS[arms.method].touch) return { reasons: [reason(word(arms.method), 1, "book")], criticals: false };
  if (given === undefined && arms.attackDice !== undefined) {
    const criticals = arms.attackDice >= 2 && world.ruling(RULINGS.typedDiceCritical);
    return { reasons: [reason(arms.name, arms.attackDice, "table")], criticals };
  }
  const from = (counts: string): Reason[] =>
    attacker
      .rules("attackDice", situation)
      .flatMap((one) => (one.rule.counts === counts ? [one.reason(one.rule.value)] : []));
  const best = from("in-all").toSorted(highestFirst).slice(0, 1);
  const skills =
    given === undefined ? [...best, ...from("skill")] : [reason(text("realms.reason.skills"), given, "table")];
  const cap = text("realms.reason.mostFromSkills", { most: MOST_FROM_SKILLS });
  const reasons = adjust(skills, (total) => Math.min(total, MOST_FROM_SKILLS), cap, "book");
  if (totalOf(reasons) > 0) return { reasons, criticals: totalOf(reasons) >= 2 };
  const untrained = reason(
    text("realms.reason.untrained"),
    world.ruling(RULINGS.untrained) ? 0 : 1,
    world.from(RULINGS.untrained),
  );
  return { reasons: [untrained], criticals: false };
}

export function poolPlan(
  attacker: PreparedCreature,
  dice: number,
  bonus: number,
  defense: number,
  criticals: boolean,
): Plan<Strike> {
  const hit = (face: number, natural: number): boolean => natural === 20 || (natural !== 1 && face + bonus >= defense);
  const d20 = { owner: attacker.id, sides: 20, bonus };
  const critical = (earlier: number): Plan<Strike> => ({
    ...d20,
    role: "critical",
    count: attacker.world.ruling(RULINGS.criticalDice),
    judge: (face, natural) => ({ hit: hit(face, natural) }),
    conclude: ({ hits }) => ({ result: { hits: earlier + hits, critical: true } }),
  });
  return {
    ...d20,
    role: "attack",
    ...(dice > 0 ? { count: dice } : { count: 2, keep: "lowest" }),
    judge: (face, natural) => ({ hit: hit(face, natural), critical: criticals && natural === 20 }),
    conclude: (tally) =>
      tally.critical ? { next: critical(tally.hits) } : { result: { hits: tally.hits, critical: false } },
  };
}
