import { DAMAGE_TYPES } from "../../values/damage-types";
import { attempt, UserError } from "../../values/errors";
import type { Field } from "../../values/fields";
import { evaluate } from "../../values/formula/evaluate";
import { isObject } from "../../values/read";
import { signed, text, word, type Text } from "../../values/text";
import type { Item } from "../../world/item";
import { parameterVariables } from "../../world/traits/compile";
import { CORE_RULE_KINDS, type Rule } from "../../world/traits/kinds";
import type { World } from "../../world/world";

/** A tag as text for the user. `parameters` belong to the item whose rule uses the tag. */
export function describeTag(tag: string, world: World, parameters: unknown[] = []): Text {
  if (tag.startsWith("param:")) {
    const [, id = "", option] = tag.split(":");
    const found = parameters.filter(isObject).find((one) => String(one.id).toLowerCase() === id);
    const label = typeof found?.label === "string" ? found.label : id;
    return option ? text("tag.paramIs", { label, option: word(option) }) : text("tag.paramSet", { label });
  }
  const [, prefix, rest] = /^(self|other|sense|light|method):(.+)$/.exec(tag) ?? [];
  if (!prefix || !rest) return word(tag);
  // Tags are in lower case, so a method's id is hyphenated in one.
  const id = prefix === "method" ? rest.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()) : rest;
  return text(`tag.${prefix}`, { what: world.config.entries.find(({ slug }) => slug === rest)?.name ?? word(id) });
}

/** A formula as text, with its variables replaced by their names or values. */
function describeFormula(formula: string, item: Item, world: World): Text {
  const describe = (name: string): Text => {
    const [group, stat] = name.split(".");
    const set = world.compiled(item).values.get(name);
    if (typeof set === "number") return set;
    if (stat && (group === "mods" || group === "stats")) return text(`formula.${group}`, { stat: word(stat) });
    return word(`@${name}`);
  };
  return formula
    .split(/@([a-z][\w.]*)/i)
    .map((piece, index) => (index % 2 ? describe(piece) : piece.replaceAll("*", "×")))
    .reduce((before, after) => text("formula.join", { before, after }));
}

function describeValue(field: Field, value: unknown, isChange: boolean, item: Item, world: World): Text {
  if (Array.isArray(value)) return value.map((one) => describeTag(String(one), world));
  if (value === undefined && field.options === DAMAGE_TYPES) return word("untyped");
  if (typeof value !== "string") return typeof value === "number" ? value : "";
  if (field.vocabulary === "condition") return world.condition(value)?.name ?? value;
  if (field === CORE_RULE_KINDS.skill.skill) return world.entry("skill", value)?.name ?? value;
  if (field.type !== "formula") return word(value);
  // A formula that reads nothing but parameters is shown as its number.
  const amount = attempt(() =>
    evaluate(
      value,
      parameterVariables(world.compiled(item).values, () => undefined),
    ),
  );
  return amount instanceof UserError ? describeFormula(value, item, world) : isChange ? signed(amount) : amount;
}

/** Whether the rule's sentence shows `value` with a sign. */
function showsChange(rule: Rule, world: World): boolean {
  if (rule.kind === "targetMark") return !rule.replaces;
  if (rule.kind === "attackDice") return rule.counts !== "in-all";
  return !world.config.ruleKinds[rule.kind]?.unsigned;
}

const isSet = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;

const ONE: unknown[] = [1, signed(1), signed(-1)];

/** Picks the sentence for a kind of rule that has several, where one field changes what the rule means. */
function variantOf(rule: Rule, shown: Record<string, Text>): string {
  if (rule.kind === "speed") return shown.value === 0 ? "walking" : "feet";
  if (rule.kind === "grade") return rule.grade;
  if (rule.kind === "targetMark") return rule.replaces ? "replaces" : "adds";
  if (rule.kind === "allowSave" && rule.prefers && !rule.save) return "preferring";
  if (rule.kind === "shorten") return rule.by;
  if (rule.kind === "attackDice") return ONE.includes(shown.value) ? `one-${rule.counts}` : rule.counts;
  if (rule.kind === "immune") return rule.condition ? "one" : "all";
  return "side" in rule ? rule.side : "sentence";
}

/**
 * Fields that have a clause of their own, with one wording when set and one when not. The clause replaces `{field}` in
 * the sentence.
 */
const CLAUSES: Partial<Record<Rule["kind"], string[]>> = {
  damage: ["type"],
  rider: ["save", "duration", "until"],
  power: ["area", "feet", "damage", "healing", "condition", "duration", "until", "save", "half"],
  allowSave: ["save"],
  defense: ["bonus"],
  poolMax: ["pool"],
  grade: ["types"],
  reduction: ["types"],
  gradeShift: ["to"],
  sense: ["pierces"],
  speed: ["share"],
  speedChange: ["mode", "value", "factor", "most"],
  footing: ["terrain"],
  immune: ["instead"],
  need: ["times", "every"],
};

/** Values that change nothing, and so get no clause. */
const NEUTRAL: Record<string, unknown> = { "speed.share": 1, "speedChange.value": "0", "speedChange.factor": 1 };

export function sentenceOf(rule: Rule, item: Item, world: World): Text {
  const values: Record<string, unknown> = { ...rule };
  const fields: [string, Field][] = Object.entries(world.config.ruleKinds[rule.kind]?.fields ?? {});
  const plain = Object.fromEntries(
    fields.map(([key, field]) => [
      key,
      describeValue(field, values[key], key === "value" && showsChange(rule, world), item, world),
    ]),
  );
  const clauses = (CLAUSES[rule.kind] ?? []).map((key) => [
    key,
    text(
      `rule.${rule.kind}.${isSet(values[key]) && values[key] !== NEUTRAL[`${rule.kind}.${key}`] ? "with" : "without"}.${key}`,
      plain,
    ),
  ]);
  const conditions = (["if", "any", "unless"] as const)
    .map((key) => ({ key, tags: rule[key].filter((tag) => rule.kind !== "prevent" || tag !== "action") }))
    .filter(({ tags }) => tags.length)
    .map(({ key, tags }) =>
      text(`rule.when.${key}`, { tags: tags.map((tag) => describeTag(tag, world, item.parameters)) }),
    );
  const effect = text(`rule.${rule.kind}.${variantOf(rule, plain)}`, { ...plain, ...Object.fromEntries(clauses) });
  return text("rule.sentence", {
    effect: conditions.reduce((said, when) => text("rule.when.join", { said, when }), effect),
  });
}

/** A sentence for each of an item's rules that is active with its current parameter values. */
export const sentencesOf = (item: Item, world: World): Text[] =>
  world.compiled(item).rules.map((rule) => sentenceOf(rule, item, world));
