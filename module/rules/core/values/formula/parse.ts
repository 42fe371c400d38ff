import { BadInput } from "../errors";
import { text, type Text } from "../text";
import { notANumber, numberIn, tidy } from "../typed-number";

export const LIMITS = { characters: 1000, dice: 1000, sides: 1000, nesting: 32 } as const;

// The tiny addition keeps a product such as 0.29 × 100 from rounding down to 28.
export const roundDown = (value: number): number => Math.floor(value + 1e-9) || 0;

export const OPERATIONS = {
  "+": (a: number, b: number): number => a + b,
  "-": (a: number, b: number): number => a - b,
  "*": (a: number, b: number): number => a * b,
  // All four games round down after each division, not only at the end.
  "/": (a: number, b: number): number => roundDown(a / b),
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

const TOKEN = /\.?\d+(?:[.,]\d+|[ '’]\d{3}\b)*|d(?:\d+|%)|@[a-z][\w.]*|[a-z]+|\S/gi;

/**
 * Directly inside `min` or `max`, a comma separates arguments, as in `max(1,200)`. Elsewhere it belongs to a number.
 */
function tokensOf(source: string): string[] {
  const lists: boolean[] = [];
  const tokens = tidy(source).replaceAll("×", "*").replaceAll("÷", "/").match(TOKEN) ?? [];
  return [...tokens].flatMap((token, index) => {
    if (token === "(") lists.push(/^m(?:in|ax)$/i.test(tokens[index - 1] ?? ""));
    if (token === ")") lists.pop();
    if (!lists.at(-1) || !/\d,/.test(token)) return token;
    if (/,0\d\d/.test(token)) throw formulaError("comma", { found: token });
    return token.split(/(,)/);
  });
}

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
    if (/^\.?\d|^@./.test(token)) {
      this.next += 1;
      if (token.startsWith("@")) return { node: "variable", name: token.slice(1) };
      const value = numberIn(token, true);
      if (value === undefined) throw notANumber(token);
      return constant(value);
    }
    const name = this.accept(["min", "max", "floor"]);
    this.expect("(");
    let left = this.sum(depth + 1);
    while (name && name !== "floor" && this.accept([","])) {
      left = { node: "operation", operation: name, left, right: this.sum(depth + 1) };
    }
    this.expect(")");
    return name === "floor" ? { node: "operation", operation: "/", left, right: constant(1) } : left;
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

const nodeCache = new WeakMap<Formula, Formula[]>();

/** Every node of a formula's tree. Cached, because a command is validated again after each of its rolls. */
export function nodesOf(formula: Formula): Formula[] {
  const known = nodeCache.get(formula);
  if (known) return known;
  const nodes = [formula];
  for (const part of nodes) {
    if (part.node === "dice") nodes.push(part.count);
    if (part.node === "operation") nodes.push(part.left, part.right);
  }
  nodeCache.set(formula, nodes);
  return nodes;
}

export const hasDice = (formula: Formula): boolean => nodesOf(formula).some((part) => part.node === "dice");

export const dividesByVariable = (formula: Formula): boolean =>
  nodesOf(formula).some(
    (part) =>
      part.node === "operation" &&
      part.operation === "/" &&
      nodesOf(part.right).some(({ node }) => node === "variable"),
  );

const CACHE_SIZE = 1000;
const parsed = new Map<string, Formula>();

/** Cached, because the same few formulas are parsed again and again. */
export function parseFormula(source: string): Formula {
  const known = parsed.get(source);
  if (known) return known;
  if (source.length > LIMITS.characters) throw formulaError("length", { limit: LIMITS.characters });
  const formula = new Parser(tokensOf(source)).whole();
  const dice = nodesOf(formula).reduce(
    (total, part) => total + (part.node === "dice" && part.count.node === "number" ? Math.max(0, part.count.value) : 0),
    0,
  );
  if (dice > LIMITS.dice) throw formulaError("dice", { limit: LIMITS.dice });
  if (parsed.size >= CACHE_SIZE) parsed.clear();
  parsed.set(source, formula);
  return formula;
}
