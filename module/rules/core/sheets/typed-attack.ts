import { BadInput } from "../values/errors";
import { text, word, type Text } from "../values/text";
import { tidy, ungrouped } from "../values/typed-number";

const LONGEST = 200;

/** An attack typed on one line, split into its name and the rest. Each game interprets the rest. */
export class TypedLine {
  readonly name: string;
  /** What follows the name, tidied and in lower case. */
  readonly rest: string;
  readonly fields: Record<string, unknown> = {};

  constructor(
    line: string,
    private readonly game: string,
    private readonly say: (words: Text) => string,
  ) {
    if (line.length > LONGEST) throw new BadInput("", text("attack.tooLong", { most: LONGEST }));
    const [, name = "", rest = ""] = /^(.*?)(?:[,;:，]|\s(?=\(?\d)|$)(.*)$/s.exec(line.trim()) ?? [];
    if (!/\p{L}/u.test(name) || /^\d+\s*d/i.test(name)) throw this.problem("shape");
    this.name = name.trim();
    this.rest = ungrouped(tidy(rest)).toLowerCase();
  }

  problem(key: "shape" | "unknown" | "twice", found: Text = ""): BadInput {
    return new BadInput("", text(`${this.game}.typed.${key}`, { found }));
  }

  /** The id among `ids` that a typed word stands for. Matches the id itself or its translation. */
  meaning(found: string, ids: readonly string[] = []): string | undefined {
    return ids.find((id) => [id, this.say(word(id))].some((one) => one.toLowerCase() === found));
  }

  set(key: string, value: unknown): void {
    if (key in this.fields) throw this.problem("twice", String(value));
    this.fields[key] = value;
  }
}
