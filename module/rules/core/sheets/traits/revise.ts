import { attempt, BadInput, UserError } from "../../values/errors";
import { isObject, read } from "../../values/read";
import { text } from "../../values/text";
import { ITEM_FIELDS } from "../../world/item";
import { fieldsOfRule, isRuleKind } from "../../world/traits/compile";
import { PARAMETER_FIELDS, readDeclaration, readValue } from "../../world/traits/parameters";
import type { World } from "../../world/world";
import { newRule, starterOf, type Drafted } from "./drafting";

export interface Automation {
  rules: unknown[];
  parameters: unknown[];
  /** Its uses and its other formulas, which may read a parameter too. */
  [formula: string]: unknown;
}

/** One change in the form. `path` is `rules`, `rules.2` or `rules.2.value`, and no `op` sets a field. */
export interface Revision {
  path: string;
  value: unknown;
  op?: string;
}

/** A value that is left out is not stored, so that the field's default applies. */
function withValue(entry: unknown, [key = "", ...rest]: string[], value: unknown): Drafted {
  const { [key]: old, ...others } = isObject(entry) ? entry : {};
  const next = rest.length ? withValue(old, rest, value) : (value ?? {});
  return isObject(next) && !Object.keys(next).length ? others : { ...others, [key]: next };
}

function newParameter(list: unknown[], label: unknown): Drafted {
  let count = 1;
  while (list.some((one) => isObject(one) && one.id === `amount${count}`)) count++;
  return { id: `amount${count}`, label, type: "number", value: 1 };
}

/** After its type or its options change, a parameter gets a value that fits them. */
function refitted(entry: Drafted): Drafted {
  const parameter = attempt(() => readDeclaration(entry, 0));
  if (parameter instanceof UserError || !(attempt(() => readValue(parameter)) instanceof UserError)) return entry;
  const { type, options } = parameter;
  const fitting: Drafted = { number: 1, choice: options[0], choices: options.slice(0, 1) };
  return withValue(entry, ["value"], fitting[type]);
}

/** An id that is refused is never stored, so the rules still know the parameter by its last good one. */
function checkId(id: unknown, others: unknown[], world: World): string {
  const sound = read(PARAMETER_FIELDS.id, id);
  const taken = others.some((one) => isObject(one) && String(one.id).toLowerCase() === sound.toLowerCase());
  if (taken) throw new BadInput("", text("error.twice"));
  if (world.sampleVariables(sound) !== undefined) throw new BadInput("", text("error.reserved", { name: sound }));
  return sound;
}

/** Makes what referred to a parameter follow it to its new id. */
function renamed({ parameters, ...referring }: Automation, from: unknown, to: string): Partial<Automation> {
  // Of two with one id, the rules stay with the other.
  const holders = parameters.filter((one) => isObject(one) && one.id === from);
  if (typeof from !== "string" || !PARAMETER_FIELDS.id.pattern.test(from) || holders.length > 1) return {};
  const follow = (words: string): string =>
    words
      .replace(new RegExp(`@${from}(?![\\w.])`, "g"), `@${to}`)
      .replace(new RegExp(`^param:${from}(?=:|$)`, "i"), `param:${to.toLowerCase()}`);
  const copy = JSON.stringify(referring);
  return JSON.parse(copy, (_, value: unknown) => (typeof value === "string" ? follow(value) : value));
}

function revisedEntry(entry: Drafted, keys: string[], { op, value }: Revision, world: World): Drafted {
  const [key = ""] = keys;
  const held = [entry[key] ?? []].flat();
  if (op === "add") return withValue(entry, keys, [...new Set([...held, ...[value].flat()])]);
  if (op === "remove") return { ...entry, [key]: held.filter((one) => one !== value) };
  const field = isRuleKind(entry.kind, world) ? fieldsOfRule(entry.kind, world)[key] : undefined;
  const unlinked = value === null && field && field.type !== "formula" && String(entry[key]).startsWith("@");
  return withValue(entry, keys, unlinked ? starterOf(field, world) : value);
}

/** What to store after a change. A bad value in a rule or a declaration is kept, for the form to name. */
export function revise(stored: Automation, revision: Revision, world: World): Partial<Automation> {
  const { op, value, path } = revision;
  const [first, place, ...keys] = path.split(".");
  const name = first === "rules" ? first : "parameters";
  const [list, index] = [stored[name], Number(place)];
  if (place === undefined) {
    const fresh = name === "parameters" ? newParameter(list, value) : isRuleKind(value, world) && newRule(value, world);
    return fresh ? { [name]: read(ITEM_FIELDS[name], [...list, fresh], name) } : {};
  }
  const entry = list[index];
  if (entry === undefined) return {};
  if (!keys.length) {
    const others = list.toSpliced(index, 1);
    return { [name]: op === "move" ? others.toSpliced(Math.max(0, index + Number(value)), 0, entry) : others };
  }
  if (!isObject(entry)) return {};
  const next = revisedEntry(entry, keys, revision, world);
  if (name === "rules") return { rules: list.with(index, next) };
  const [key] = keys;
  if (key === "value") readValue(readDeclaration(entry, index), value);
  if (key === "type") delete next.ruling;
  return {
    ...(key === "id" && renamed(stored, entry.id, checkId(value, list.toSpliced(index, 1), world))),
    parameters: list.with(index, key === "type" || key === "options" ? refitted(next) : next),
  };
}
