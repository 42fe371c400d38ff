import type { DiceRequest, Die } from "./dice";

/** What one face is worth. */
export interface DieResult {
  hit?: boolean;
  critical?: boolean;
  /** Summed over the dice. Leave it out unless `conclude` needs it, because each distinct sum makes the odds slower. */
  score?: number;
}

/** The combined results of the dice that are kept. */
export interface Tally {
  hits: number;
  critical: boolean;
  score: number;
}

/**
 * Describes a roll. Rolling it and calculating its odds use the same `judge` and `conclude`, so the two always agree.
 */
export interface Plan<R> extends DiceRequest {
  keep?: "highest" | "lowest";
  /** Lower faces are better. */
  under?: boolean;
  /** Added to the face in the total that the card shows. `judge` must add it for itself. */
  bonus?: number;
  /** `natural` is the face as rolled, or 0 where Luck has moved it. */
  judge(face: number, natural: number): DieResult;
  conclude(tally: Tally): { result: R } | { next: Plan<R> };
}

export interface Chance<R> {
  result: R;
  chance: number;
}

export interface JudgedDie extends DieResult {
  die: Die;
  total: number;
  kept: boolean;
}

const EMPTY: Tally = { hits: 0, critical: false, score: 0 };

const count = (tally: Tally, { hit, critical, score = 0 }: DieResult): Tally => ({
  hits: tally.hits + (hit ? 1 : 0),
  critical: tally.critical || Boolean(critical),
  score: tally.score + score,
});

function keptOf(dice: Die[], keep: Plan<unknown>["keep"]): Die[] {
  if (!keep || dice.length === 1) return dice;
  const forced = dice.filter((die) => die.alterations?.some(({ stands }) => stands));
  const ranked = (forced.length ? forced : dice).toSorted((a, b) =>
    keep === "highest" ? b.face - a.face : a.face - b.face,
  );
  return ranked.slice(0, 1);
}

/** Rolls a plan, and any plans that follow from it, with dice from `tray`. Each die is added to `judged`, if given. */
export function rollPlan<R>(plan: Plan<R>, tray: { take(request: DiceRequest): Die[] }, judged?: JudgedDie[]): R {
  const rolled = tray.take(plan);
  const kept = keptOf(rolled, plan.keep);
  let tally = EMPTY;
  for (const die of rolled) {
    const result = plan.judge(die.face, die.alterations?.at(-1)?.natural === false ? 0 : die.face);
    const isKept = kept === rolled || kept.includes(die);
    if (isKept) tally = count(tally, result);
    judged?.push({ ...result, die, total: die.face + (plan.bonus ?? 0), kept: isKept });
  }
  const conclusion = plan.conclude(tally);
  return "result" in conclusion ? conclusion.result : rollPlan(conclusion.next, tray, judged);
}

/** The chance that a kept die shows `face`. */
function chanceOfFace({ sides, count: dice, keep }: Plan<unknown>, face: number): number {
  if (!keep) return 1 / sides;
  const rank = keep === "highest" ? face : sides + 1 - face;
  return (rank / sides) ** dice - ((rank - 1) / sides) ** dice;
}

function merged(tallies: Chance<Tally>[]): Chance<Tally>[] {
  const byKey = new Map<number, Chance<Tally>>();
  for (const { result, chance } of tallies) {
    const key = (result.score * 2048 + result.hits) * 2 + Number(result.critical);
    byKey.set(key, { result, chance: chance + (byKey.get(key)?.chance ?? 0) });
  }
  return [...byKey.values()];
}

/** Every possible result with its exact chance. Equal tallies are merged after each die, which keeps this fast. */
export function chances<R>(plan: Plan<R>): Chance<R>[] {
  const faces = merged(
    Array.from({ length: plan.sides }, (_, index) => ({
      result: count(EMPTY, plan.judge(index + 1, index + 1)),
      chance: chanceOfFace(plan, index + 1),
    })),
  );
  let tallies: Chance<Tally>[] = [{ result: EMPTY, chance: 1 }];
  for (let left = plan.keep ? 1 : plan.count; left > 0; left--) {
    tallies = merged(
      tallies.flatMap((tally) =>
        faces.map(({ result, chance }) => ({
          result: count(tally.result, { ...result, hit: result.hits > 0 }),
          chance: tally.chance * chance,
        })),
      ),
    );
  }
  return tallies.flatMap(({ result: tally, chance }) => {
    const conclusion = plan.conclude(tally);
    if ("result" in conclusion) return [{ result: conclusion.result, chance }];
    return chances(conclusion.next).map((rest) => ({ result: rest.result, chance: rest.chance * chance }));
  });
}

/** The mean of `value`, or for a boolean its probability. Rounded to remove floating-point error. */
export const expected = <R>(results: Chance<R>[], value: (result: R) => number | boolean): number =>
  Number(results.reduce((mean, { result, chance }) => mean + Number(value(result)) * chance, 0).toFixed(12));
