import type { Command } from "../command";
import { describeCondition } from "../commands/condition";
import type { Creature } from "../creature";
import { duration } from "../durations";
import { BadInput } from "../errors";
import { choice, optional, type Field } from "../fields";
import { read } from "../read";
import { forecast, specOf } from "../resolve";
import { signed, text, word, type Text } from "../text";
import type { World } from "../world";

/** What a link in a text does, before it has anyone to do it for. */
export interface Link {
  command: Command;
  label: Text;
  /** The creatures roll it. Otherwise it is done to them. */
  rolled: boolean;
}

const LONGEST = 300;
const ANYONE = "anyone";

const numberOr = (typed: string | undefined): unknown => (Number.isFinite(Number(typed)) ? Number(typed) : typed);

/** `2 rounds`, or `1 hour`. */
const lasting = (amount?: string, unit?: string): unknown =>
  amount && { amount: numberOr(amount), unit: unit?.replace(/s?$/, "s") };

/** `2d6 + 1 fire`: a formula, and the word after it if there is one. */
function amountOf(typed: string): [formula: string, kind?: string] {
  const [, formula = typed, kind] = /^(.*\S)\s+([a-z][a-z-]+)$/.exec(typed) ?? [];
  return [formula, kind];
}

/** A comma inside brackets belongs to its formula. */
const amountsOf = (words: string[]): ReturnType<typeof amountOf>[] =>
  words
    .join(" ")
    .split(/,(?![^(]*\))/)
    .map((part) => amountOf(part.trim()));

function atMost(count: number, words: string[]): string[] {
  if (words.length > count) throw new BadInput("", text("link.extra", { found: words.slice(count).join(" ") }));
  return words;
}

function test(words: string[]): object {
  const [stat, target] = atMost(2, words);
  return { stat, target: numberOr(target) };
}

/** The fields that each kind of link gives by position. */
const READERS = {
  check: test,
  save: test,
  damage: (words: string[]) => ({ parts: amountsOf(words).map(([amount, type]) => ({ amount, type })) }),
  heal(words: string[]) {
    const [amount, pool] = amountOf(words.join(" "));
    return { amount, pool };
  },
  condition(words: string[]) {
    const [id, amount, unit] = atMost(3, words);
    return { id, duration: lasting(amount, unit) };
  },
};

function optionOf(field: Field | undefined, typed: string): unknown {
  if (field?.fields === duration.fields) return lasting(...typed.split(/(?<=\d)(?=\D)/));
  if (field?.type === "list") return typed.split(",");
  if (field?.type === "boolean") return typed === "true" || (typed === "false" ? false : typed);
  return field?.type === "number" ? numberOr(typed) : typed;
}

const anyone = ({ game, stats }: World): Creature => ({
  id: ANYONE,
  name: "",
  npc: false,
  level: 1,
  size: "medium",
  tags: [],
  speeds: {},
  stats: Object.fromEntries(stats.map((id) => [id, game.scores.initial])),
  items: [],
  fields: {},
  pools: {},
  counters: {},
  conditions: [],
  marks: [],
});

function labelOf(world: World, command: Command, title: Text, words: string[]): Text {
  const { do: kind, target, modifier, condition } = command;
  if (kind === "condition") return title;
  if (kind === "damage" || kind === "heal") {
    const said = amountsOf(words).map(([amount, id]) => (id ? text("link.amount", { amount, of: word(id) }) : amount));
    return text(`link.${kind}`, { amounts: said });
  }
  const notes = [
    ...(typeof target === "number" ? [text("link.target", { target })] : []),
    ...(typeof modifier === "number" ? [signed(modifier)] : []),
    ...["advantage", "disadvantage"].filter((edge) => command[edge]).map(word),
    ...(typeof condition === "string"
      ? [
          text("link.orElse", {
            condition: describeCondition(world, {
              id: condition,
              duration: read(optional(duration), command.duration),
            }),
          }),
        ]
      : []),
  ];
  return notes.length ? text("link.noted", { title, notes }) : title;
}

/** Reads `save resilience 13 condition=poisoned`. It is tried on a plain creature, so the game's own rules say what is wrong. */
export function readLink(world: World, source: string): Link {
  if (source.length > LONGEST) throw new BadInput("", text("link.long", { limit: LONGEST }));
  const [first, ...rest] = source.trim().toLowerCase().split(/\s+/);
  const kind = read(choice(["check", "save", "damage", "heal", "condition"]), first);
  const { fields = {} } = specOf(world, kind) ?? {};
  const isOption = (one: string): boolean => one.includes("=") || fields[one]?.type === "boolean";
  const words = rest.filter((one) => !isOption(one));
  const options = rest.filter(isOption).map((one) => {
    const [typed, value = "true"] = one.split("=");
    const key = read(choice(Object.keys(fields)), typed);
    return [key, optionOf(fields[key], value)];
  });
  const given = Object.entries({ ...READERS[kind](words), ...Object.fromEntries(options) });
  const command = { ...Object.fromEntries(given.filter(([, value]) => value !== undefined)), do: kind };
  if ("target" in command && !fields.target) throw new BadInput("", text("link.noTarget"));
  const rolled = READERS[kind] === test;
  const tried = forecast(world.with([anyone(world)]), rolled ? { ...command, who: ANYONE, anyway: true } : command);
  const title = "done" in tried ? tried.done.title : word(kind);
  return { command, rolled, label: labelOf(world, command, title, words) };
}
