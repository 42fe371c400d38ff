import { CONFIG } from "./config.ts";
import { getProperty, type Data } from "./shared/objects.ts";

interface DieData {
  number?: number;
  faces?: number;
  results?: { result: number; active: boolean }[];
  options?: Data;
}

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly results: { result: number; active: boolean }[];
  readonly options: Data;

  constructor({ number = 1, faces = 6, results = [], options = {} }: DieData = {}) {
    this.number = number;
    this.faces = faces;
    this.results = results;
    this.options = options;
  }

  get formula(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }
}

function parse(formula: string): { sign: number; term: Die | number }[] {
  return formula
    .split(/(?=[+-])/)
    .filter((part) => part.trim())
    .map((part) => {
      const [, sign, count, faces, constant] = /^([+-]?)\s*(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))$/.exec(part.trim()) ?? [];
      if (sign === undefined)
        throw new Error(`The practice table rolls only sums of dice and numbers, not "${formula}".`);
      if (Number(count) > 999) throw new Error(`One term may not roll more than 999 dice: "${formula}".`);
      const term = faces ? new Die({ number: Number(count || 1), faces: Number(faces) }) : Number(constant);
      return { sign: sign === "-" ? -1 : 1, term };
    });
}

export class Roll {
  readonly #parts: ReturnType<typeof parse>;
  readonly formula: string;
  _evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.formula = formula.replace(/@([\w.]+)/g, (_match, path: string) =>
      String(Number(getProperty(data, path) ?? 0)),
    );
    this.#parts = parse(this.formula.replace(/\+\s*-/g, "-"));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!RollClass) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new RollClass(String(data.formula), {}, data.options as Data);
    (data.terms as DieData[]).forEach(({ results = [] }, index) => roll.dice[index]?.results.push(...results));
    roll._evaluated = data.evaluated === true;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get dice(): Die[] {
    return this.#parts.map(({ term }) => term).filter((term) => term instanceof Die);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.#parts.reduce((sum, { sign, term }) => sum + sign * (term instanceof Die ? term.total : term), 0);
  }

  async evaluate(_options: Data = {}): Promise<this> {
    this.#markEvaluated();
    for (const die of this.dice) {
      while (die.results.length < die.number) die.results.push({ result: die.randomFace(), active: true });
    }
    return this;
  }

  evaluateSync({ strict = true } = {}): this {
    if (strict && !this.isDeterministic) throw new Error(`"${this.formula}" has dice, so it must be awaited.`);
    this.#markEvaluated();
    return this;
  }

  #markEvaluated(): void {
    if (this._evaluated) throw new Error(`"${this.formula}" is already evaluated.`);
    this._evaluated = true;
  }

  toJSON(): Data {
    const { formula, options, total, dice: terms, _evaluated: evaluated } = this;
    return { class: this.constructor.name, formula, options, terms, total, evaluated };
  }
}
