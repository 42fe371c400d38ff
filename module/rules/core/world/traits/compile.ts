import { attempt, BadInput, pathTo, UserError, within } from "../../values/errors";
import { measure, type Field, type Fields } from "../../values/fields";
import { checkAtLeast, evaluate, type Variables } from "../../values/formula/evaluate";
import { isObject, notOneOf, pickFields, readFields } from "../../values/read";
import { text, type Text } from "../../values/text";
import type { Item } from "../item";
import type { World } from "../world";
import { RULE_FIELDS, type Predicate, type Rule, type RuleKind } from "./kinds";
import { readDeclaration, readValue, tagsOf, type Parameter } from "./parameters";

/** An item's validated rules and parameters, and the errors found in them. */
export interface Compiled {
  rules: Rule[];
  /** Each rule's path in the item, such as `rules.2`. */
  paths: Map<Predicate, string>;
  /** Each parameter's value, with a blank one filled from its Ruling. */
  values: Map<string, unknown>;
  /** The Ruling behind each parameter that was left blank. */
  rulings: Map<string, string>;
  problems: Text[];
  /** The problems that are caused by a single value, as errors with a path. */
  failures: BadInput[];
}

export const isRuleKind = (kind: unknown, { config }: World): kind is RuleKind =>
  typeof kind === "string" && Object.hasOwn(config.ruleKinds, kind);

export const fieldsOfRule = (kind: RuleKind, { config }: World): Fields => ({
  ...config.ruleKinds[kind]?.fields,
  ...RULE_FIELDS,
});

const isParameterTag = (tag: string): boolean => tag.startsWith("param:");

/** Evaluates a rule's `param:` tags and removes them. Returns undefined if they switch the rule off. */
function applyParameterTags(rule: Rule, tags: Set<string>): Rule | undefined {
  const withoutParameters = (list: string[]): string[] => list.filter((tag) => !isParameterTag(tag));
  const anyHolds = rule.any.some((tag) => tags.has(tag));
  if (rule.if.some((tag) => isParameterTag(tag) && !tags.has(tag)) || rule.unless.some((tag) => tags.has(tag)))
    return undefined;
  if (rule.any.length && !anyHolds && !withoutParameters(rule.any).length) return undefined;
  return {
    ...rule,
    if: withoutParameters(rule.if),
    any: anyHolds ? [] : withoutParameters(rule.any),
    unless: withoutParameters(rule.unless),
  };
}

/**
 * Whether a rule's `if` requires a parameter that is blank. Such a rule is skipped, because it may not be readable yet.
 */
export const needsBlankParameter = (stored: unknown, values: Map<string, unknown>): boolean =>
  [...values].some(
    ([id, value]) =>
      value === undefined && isObject(stored) && [stored.if].flat().includes(`param:${id.toLowerCase()}`),
  );

function checkAgainstWorld(
  field: Field,
  value: unknown,
  world: World,
  values: Map<string, unknown>,
  variables: Variables,
): void {
  if (typeof value !== "string") return;
  if (field.type === "formula") {
    evaluate(value, variables, (count) => count);
    if (field.min !== undefined)
      checkAtLeast(
        value,
        field.min,
        parameterVariables(values, () => undefined),
      );
  }
  if (field.vocabulary && field.vocabulary !== "tag" && !world.vocabulary(field.vocabulary).includes(value)) {
    throw notOneOf("", value, world.vocabulary(field.vocabulary));
  }
}

export function readRule(stored: unknown, values: Map<string, unknown>, world: World, variables: Variables): Rule {
  if (!isObject(stored)) throw new BadInput("", text("error.object", { found: JSON.stringify(stored) }));
  const { kind, ...given } = stored;
  if (!isRuleKind(kind, world)) throw notOneOf("kind", kind, Object.keys(world.config.ruleKinds));
  const fields = fieldsOfRule(kind, world);
  const fill = (value: unknown, key: string): unknown => {
    if (typeof value !== "string" || !value.startsWith("@")) return value;
    const name = value.slice(1);
    // Leave a number parameter for the formula to read, so that the reason can cite the Ruling behind a blank one.
    if (fields[key]?.type === "formula" && (!values.has(name) || typeof values.get(name) === "number")) return value;
    if (!values.has(name)) throw new BadInput(key, text("error.parameter", { name: value }));
    const found = values.get(name);
    return fields[key]?.type === "list" && typeof found === "string" ? [found] : found;
  };
  const filled = Object.entries(given).map(([key, value]) => [key, fill(value, key)]);
  const rule = readFields(fields, Object.fromEntries(filled));
  for (const [key, field] of Object.entries(fields)) {
    within(key, () => checkAgainstWorld(field, rule[key], world, values, variables));
  }
  const { if: all, any, unless } = pickFields(RULE_FIELDS, rule);
  const known = [...values.keys()].map((id) => id.toLowerCase());
  const unknownTag = [...all, ...any, ...unless].find(
    (tag) => isParameterTag(tag) && !known.includes(tag.split(":")[1] ?? ""),
  );
  if (unknownTag) throw new BadInput("", text("error.parameter", { name: unknownTag }));
  // The cast is safe: `fields` are those of `kind`, but the compiler cannot follow the lookup.
  return { kind, ...rule } as Rule;
}

/** Adds an item's number parameters to the variables that a formula may read. */
export const parameterVariables =
  (values: Map<string, unknown>, others: Variables): Variables =>
  (name) => {
    const value = values.get(name);
    return typeof value === "number" ? value : others(name);
  };

/**
 * Validates an item's parameters, rules and fields. Each invalid one is listed in `problems`, and the rest still work.
 */
export function compileItem(item: Item, world: World): Compiled {
  const compiled: Compiled = {
    rules: [],
    paths: new Map(),
    values: new Map(),
    rulings: new Map(),
    problems: [],
    failures: [],
  };
  const collectErrors = (work: () => void): void => {
    const failure = attempt(work);
    if (failure instanceof UserError) compiled.problems.push(failure.text);
    if (failure instanceof BadInput) compiled.failures.push(failure);
  };
  const addParameter = (parameter: Parameter): void => {
    if (compiled.values.has(parameter.id)) throw new BadInput(parameter.id, text("error.twice"));
    const value = readValue(parameter);
    const ruling = value === undefined ? parameter.ruling : undefined;
    compiled.values.set(parameter.id, ruling ? within(parameter.id, () => world.rulingById(ruling)) : value);
    if (ruling) compiled.rulings.set(parameter.id, ruling);
  };
  item.parameters.forEach((stored, index) => collectErrors(() => addParameter(readDeclaration(stored, index))));

  const tags = new Set([...compiled.values].flatMap(([id, value]) => tagsOf(id, value)));
  const variables = parameterVariables(compiled.values, world.sampleVariables);
  item.rules.forEach((stored, index) =>
    collectErrors(() => {
      if (needsBlankParameter(stored, compiled.values)) return;
      const path = pathTo("rules", index);
      const rule = within(path, () => readRule(stored, compiled.values, world, variables));
      const active = applyParameterTags(rule, tags);
      if (!active) return;
      compiled.rules.push(active);
      compiled.paths.set(active, path);
    }),
  );
  collectErrors(() =>
    within("uses", () => checkAgainstWorld(measure(), item.uses || "0", world, compiled.values, variables)),
  );
  const { fields = {}, variables: own = [] } = world.game.itemTypes[item.type] ?? {};
  for (const [key, field] of Object.entries(fields)) {
    collectErrors(() => {
      const value = pickFields({ [key]: field }, item.fields)[key];
      within(key, () =>
        checkAgainstWorld(field, value, world, compiled.values, (name) => (own.includes(name) ? 1 : variables(name))),
      );
    });
  }
  const problem = world.game.itemTypes[item.type]?.problem?.(item, world);
  if (problem) compiled.problems.push(problem);
  return compiled;
}
