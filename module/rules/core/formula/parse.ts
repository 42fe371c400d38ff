import { BadInput } from "../errors";
import { text, type Text } from "../text";

export const LIMITS = { characters: 1000, dice: 1000, sides: 1000, nesting: 32 } as const;

// Every step rounds down, as in all four games, so `floor` is accepted and has nothing left to do.
export const OPERATIONS = {
  "+": (a: number, b: number): number => a + b,
  "-": (a: number, b: number): number => a - b,
  "*": (a: number, b: number): number => a * b,
  "/": (a: number, b: number): number => a / b,
  min: Math.min,
  max: Math.max,
} as const;
export type Operation = keyof typeof OPERATIONS;

export type Formula =
  | { node: "number"; value: number }
  | { node: "variable"; name: string }
  | { node: "dice"; count: Formula; sides: number }
  | { node: "operation"; operation: Operation; left: Formula; right: Formula };

export const formulaError = (key: string, data?: Record<string, Text>): BadInput =>
  new BadInput("", text(`error.formula.${key}`, data));

const TOKEN = /\d+(?:\.\d+)?|d(?:\d+|%)|@[a-z][\w.]*|[a-z]+|\S/gi;
const constant = (value: number): Formula => ({ node: "number", value });

class Parser {
  private next = 0;

  constructor(private readonly tokens: string[]) {}

  whole(): Formula {
    const formula = this.sum(0);
    if (this.next < this.tokens.length) throw this.unexpected();
    return formula;
  }

  private sum(depth: number): Formula {
    return this.chain(["+", "-"], () => this.chain(["*", "/"], () => this.term(depth)));
  }

  private chain(operations: Operation[], operand: () => Formula): Formula {
    let left = operand();
    for (let operation = this.accept(operations); operation; operation = this.accept(operations)) {
      left = { node: "operation", operation, left, right: operand() };
    }
    return left;
  }

  private term(depth: number): Formula {
    if (depth > LIMITS.nesting) throw formulaError("nesting", { limit: LIMITS.nesting });
    const sign = this.accept(["+", "-"]);
    if (sign) {
      const right = this.term(depth + 1);
      // A sign is part of its number, and not a step that rounds.
      if (right.node === "number") return constant(OPERATIONS[sign](0, right.value));
      return { node: "operation", operation: sign, left: constant(0), right };
    }
    const count = this.sides() === undefined ? this.atom(depth) : constant(1);
    const sides = this.sides();
    if (sides === undefined) return count;
    if (sides < 1 || sides > LIMITS.sides) throw formulaError("sides", { limit: LIMITS.sides });
    this.next += 1;
    return { node: "dice", count, sides };
  }

  private atom(depth: number): Formula {
    const token = this.tokens[this.next] ?? "";
    if (/^\d|^@./.test(token)) {
      this.next += 1;
      return token.startsWith("@") ? { node: "variable", name: token.slice(1) } : constant(Number(token));
    }
    const name = this.accept(["min", "max", "floor"]);
    this.expect("(");
    let left = this.sum(depth + 1);
    while (name && name !== "floor" && this.accept([","])) {
      left = { node: "operation", operation: name, left, right: this.sum(depth + 1) };
    }
    this.expect(")");
    return left;
  }

  private sides(): number | undefined {
    const sides = /^d(\d+|%)$/i.exec(this.tokens[this.next] ?? "")?.[1];
    return sides === undefined ? undefined : sides === "%" ? 100 : Number(sides);
  }

  private accept<T extends string>(options: T[]): T | undefined {
    const found = options.find((option) => option === this.tokens[this.next]?.toLowerCase());
    if (found) this.next += 1;
    return found;
  }

  private expect(token: string): void {
    if (!this.accept([token])) throw this.unexpected();
  }

  private unexpected(): BadInput {
    const found = this.tokens[this.next];
    return found === undefined ? formulaError("unfinished") : formulaError("unexpected", { found });
  }
}

export function partsOf(formula: Formula): Formula[] {
  if (formula.node === "dice") return [formula, ...partsOf(formula.count)];
  return formula.node === "operation" ? [formula, ...partsOf(formula.left), ...partsOf(formula.right)] : [formula];
}

export const hasDice = (formula: Formula): boolean => partsOf(formula).some((part) => part.node === "dice");

export const dividesByVariable = (formula: Formula): boolean =>
  partsOf(formula).some(
    (part) =>
      part.node === "operation" &&
      part.operation === "/" &&
      partsOf(part.right).some(({ node }) => node === "variable"),
  );

const FORMULAS_KEPT = 1000;
const parsed = new Map<string, Formula>();

/** The same few formulas are read again and again, so their trees are shared. */
export function parseFormula(source: string): Formula {
  const known = parsed.get(source);
  if (known) return known;
  if (source.length > LIMITS.characters) throw formulaError("length", { limit: LIMITS.characters });
  const typed = source.replace(/[−–]/g, "-").replaceAll("×", "*").replaceAll("÷", "/");
  const formula = new Parser(typed.match(TOKEN) ?? []).whole();
  const dice = partsOf(formula).reduce(
    (total, part) => total + (part.node === "dice" && part.count.node === "number" ? Math.max(0, part.count.value) : 0),
    0,
  );
  if (dice > LIMITS.dice) throw formulaError("dice", { limit: LIMITS.dice });
  if (parsed.size >= FORMULAS_KEPT) parsed.clear();
  parsed.set(source, formula);
  return formula;
}
