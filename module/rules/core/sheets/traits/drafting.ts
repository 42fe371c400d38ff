import { attempt, BadInput, relabelled, UserError } from "../../values/errors";
import type { Field, Fields } from "../../values/fields";
import { isObject, read } from "../../values/read";
import { text, type Text } from "../../values/text";
import type { Item } from "../../world/item";
import {
  fieldsOfRule,
  isRuleKind,
  parameterVariables,
  readRule,
  needsBlankParameter,
} from "../../world/traits/compile";
import type { RuleKind } from "../../world/traits/kinds";
import { PARAMETER_FIELDS, readDeclaration, readValue } from "../../world/traits/parameters";
import type { World } from "../../world/world";
import { sentenceOf } from "./sentence";

/** A rule or a parameter as it is stored, whether or not it is valid. */
export type Drafted = Record<string, unknown>;

/** What the trait editor shows about one rule or parameter. */
export interface Review {
  sentence?: Text;
  /** The rule is valid, but the current parameter values switch it off. */
  off?: boolean;
  /** Errors by field. An error that belongs to no single field has the key "". */
  problems: Record<string, Text>;
}

/** A valid starting value for a required field. */
export function starterOf(field: Field, world: World): unknown {
  if (field.optional || field.initial !== undefined) return undefined;
  if (field.type === "number") return Math.min(Math.max(1, field.min ?? 1), field.max ?? Infinity);
  if (field.fields) return starters(field.fields, world);
  // The alphabetically first condition is beneficial, which would make an odd example.
  if (field.vocabulary === "condition" && world.condition("poisoned")) return "poisoned";
  return (field.vocabulary ? world.vocabulary(field.vocabulary) : field.options)?.[0] ?? "1";
}

const starters = (fields: Fields, world: World): Drafted =>
  Object.fromEntries(
    Object.entries(fields)
      .map(([key, field]) => [key, starterOf(field, world)])
      .filter(([, value]) => value !== undefined),
  );

export const newRule = (kind: RuleKind, world: World): Drafted => ({
  kind,
  ...starters(fieldsOfRule(kind, world), world),
});

function problemsOf(keys: string[], check: (key: string) => unknown): Review["problems"] {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const failure = attempt(() => check(key));
      return failure instanceof BadInput ? [[key, failure.problem]] : [];
    }),
  );
}

const orGeneralError = (problems: Review["problems"], failure: UserError): Review => ({
  problems: Object.keys(problems).length ? problems : { "": failure.text },
});

export function reviewRule(item: Item, index: number, world: World): Review {
  const { values, paths } = world.compiled(item);
  const check = (rule: unknown): ReturnType<typeof readRule> =>
    readRule(rule, values, world, parameterVariables(values, world.sampleVariables));
  const stored = item.rules[index];
  const rule = attempt(() => check(stored));
  if (!(rule instanceof UserError))
    return {
      sentence: sentenceOf(rule, item, world),
      off: ![...paths.values()].includes(`rules.${index}`),
      problems: {},
    };
  if (needsBlankParameter(stored, values)) return { off: true, problems: {} };
  if (!isObject(stored) || !isRuleKind(stored.kind, world)) return orGeneralError({}, rule);
  // Validation stops at the first error, so each field is tested separately in an otherwise valid rule.
  const valid = newRule(stored.kind, world);
  const keys = Object.keys(fieldsOfRule(stored.kind, world));
  return orGeneralError(
    problemsOf(keys, (key) => check({ ...valid, [key]: stored[key] })),
    rule,
  );
}

export function reviewParameter({ parameters }: Item, index: number, world: World): Review {
  const stored = parameters[index];
  const parameter = attempt(() => readDeclaration(stored, index));
  if (parameter instanceof UserError) {
    const fields: Fields = PARAMETER_FIELDS;
    const check = (key: string): unknown => isObject(stored) && fields[key] && read(fields[key], stored[key]);
    return orGeneralError(problemsOf(Object.keys(fields), check), parameter);
  }
  const problems = problemsOf(["value", "ruling"], (key) =>
    key === "value" ? readValue(parameter) : parameter.ruling && world.rulingById(parameter.ruling),
  );
  if (parameters.slice(0, index).some((one) => isObject(one) && one.id === parameter.id))
    problems.id = text("error.twice");
  return { problems };
}

/**
 * Validates a parameter's value. Also rejects a number that would make one of the item's rules invalid, such as a range
 * of −30.
 */
export function readChoice(item: Item, index: number, given: unknown, world: World): unknown {
  const parameter = readDeclaration(item.parameters[index], index);
  const value = relabelled(parameter.label, () => readValue(parameter, given));
  if (typeof value !== "number") return value;
  const changed = { ...item, parameters: item.parameters.with(index, { ...parameter, value }) };
  const known = new Set(world.compiled(item).failures.map(({ message }) => message));
  const failure = world.compiled(changed).failures.find(({ message }) => !known.has(message));
  if (failure) throw new BadInput(parameter.label, failure.problem);
  return value;
}

/** Whether a field, a rule or a formula of the item names a stat that is not on the world's list. */
export function namesLostStat(item: Item, world: World): boolean {
  const isLost = (stat: unknown): boolean => typeof stat === "string" && stat !== "" && !world.stats.includes(stat);
  const names = (fields: Fields, values: Record<string, unknown>): boolean =>
    Object.entries(fields).some(([key, { vocabulary }]) => {
      const given = values[key];
      const value =
        typeof given === "string" && given.startsWith("@") ? world.compiled(item).values.get(given.slice(1)) : given;
      return (vocabulary === "stat" || vocabulary === "save") && isLost(value);
    });
  const inFormulas = JSON.stringify([item.fields, item.rules, item.uses]).matchAll(/@(?:stats|mods)\.(\w+)/g);
  return (
    names(world.game.itemTypes[item.type]?.fields ?? {}, item.fields) ||
    item.rules.some(
      (rule) => isObject(rule) && isRuleKind(rule.kind, world) && names(fieldsOfRule(rule.kind, world), rule),
    ) ||
    [...inFormulas].some(([, stat]) => isLost(stat))
  );
}
