import { BadInput } from "../errors";
import { text } from "../text";
import {
  formulaError,
  LIMITS,
  OPERATIONS,
  parseFormula,
  nodesOf,
  roundDown,
  type Formula,
  type Operation,
} from "./parse";

export type Variables = (name: string) => number | undefined;
/** Returns the sum of `count` dice. `term` is the index of the dice term in its formula. */
export type Roller = (count: number, sides: number, term: number) => number;

const LARGEST = 1e9;

export { roundDown };

/** Returns `value`, or throws if it is too large for a formula. */
export function bounded(value: number): number {
  if (Math.abs(value) > LARGEST) throw formulaError("size", { limit: LARGEST });
  return value;
}

export function operate(operation: Operation, left: number, right: number): number {
  if (operation === "/" && right === 0) throw formulaError("zero");
  return bounded(OPERATIONS[operation](left, right));
}

export function variable(name: string, variables: Variables): number {
  const value = variables(name);
  if (value === undefined) throw formulaError("variable", { name: `@${name}` });
  return value;
}

const noDice: Roller = () => {
  throw formulaError("noDice");
};

/** One evaluation of a formula, with the dice that it has rolled so far. */
interface Evaluation {
  variables: Variables;
  roll: Roller;
  dice: number;
  terms: number;
}

function valueOf(formula: Formula, run: Evaluation): number {
  if (formula.node === "number") return bounded(formula.value);
  if (formula.node === "variable") return variable(formula.name, run.variables);
  if (formula.node === "operation")
    return operate(formula.operation, valueOf(formula.left, run), valueOf(formula.right, run));
  const count = Math.max(0, roundDown(valueOf(formula.count, run)));
  run.dice += count;
  if (run.dice > LIMITS.dice) throw formulaError("dice", { limit: LIMITS.dice });
  return run.roll(count, formula.sides, run.terms++);
}

export const evaluate = (source: string, variables: Variables, roll: Roller = noDice): number =>
  roundDown(valueOf(parseFormula(source), { variables, roll, dice: 0, terms: 0 }));

/**
 * Rejects a formula that is below `min` by design, such as `-4` or `-1d6`. Allows `1d4 - 5`, which is only a weak roll,
 * and any formula with an unknown variable.
 */
export function checkAtLeast(source: string, min: number, known: Variables = () => undefined): void {
  if (nodesOf(parseFormula(source)).some((part) => part.node === "variable" && known(part.name) === undefined)) return;
  const onOnes = evaluate(source, known, (count) => count);
  if (onOnes < min && evaluate(source, known, (count, sides) => count * sides) <= onOnes)
    throw new BadInput("", text("error.least", { found: source.includes("@") ? onOnes : source, min }));
}
