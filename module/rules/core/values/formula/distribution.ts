import { attempt, UserError } from "../errors";
import { bounded, operate, roundDown, variable, type Variables } from "./evaluate";
import { formulaError, parseFormula, type Formula } from "./parse";

/** Each value that can come up, with its chance. */
export type Distribution = Map<number, number>;

const MOST_STEPS = 200_000;

/** The distribution of a constant. */
export const certain = (value: number): Distribution => new Map([[value, 1]]);

export const meanOf = (distribution: Distribution, adjust: (value: number) => number = (value) => value): number =>
  [...distribution].reduce((mean, [value, chance]) => mean + adjust(value) * chance, 0);

/** The exact distribution of a formula, or undefined if it would be too slow to work out for a dialog. */
export function distributionOf(source: string, variables: Variables): Distribution | undefined {
  let steps = 0;
  const combine = (
    left: Distribution,
    right: (value: number) => Distribution,
    join: (a: number, b: number) => number,
  ): Distribution => {
    const joined: Distribution = new Map();
    for (const [a, chanceOfA] of left) {
      for (const [b, chanceOfB] of right(a)) {
        if (++steps > MOST_STEPS) throw formulaError("size", { limit: MOST_STEPS });
        const value = join(a, b);
        joined.set(value, (joined.get(value) ?? 0) + chanceOfA * chanceOfB);
      }
    }
    return joined;
  };
  const dice = (count: number, sides: number): Distribution => {
    const die: Distribution = new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
    let total = certain(0);
    for (let left = roundDown(count); left > 0; left--)
      total = combine(
        total,
        () => die,
        (a, b) => a + b,
      );
    return total;
  };
  const walk = (formula: Formula): Distribution => {
    if (formula.node === "number") return certain(bounded(formula.value));
    if (formula.node === "variable") return certain(variable(formula.name, variables));
    if (formula.node === "dice")
      return combine(
        walk(formula.count),
        (count) => dice(count, formula.sides),
        (_, sum) => sum,
      );
    const right = walk(formula.right);
    return combine(
      walk(formula.left),
      () => right,
      (a, b) => operate(formula.operation, a, b),
    );
  };
  const distribution = attempt(() => combine(walk(parseFormula(source)), () => certain(0), roundDown));
  return distribution instanceof UserError ? undefined : distribution;
}
