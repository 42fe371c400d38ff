import {
  choice,
  describeTag,
  fieldOf,
  fieldsOfRule,
  isObject,
  isRuleKind,
  optional,
  PARAMETER_FIELDS,
  reviewParameter,
  reviewRule,
  RULE_FIELDS,
  RULE_KINDS,
  text,
  type Drafted,
  type Field,
  type Item,
  type Parameter,
  type Review,
} from "@fourfold/rules";
import { hasTranslation, t } from "../../data/localize";
import { controlId, controlOf, controlsOf, type Control, type FormContext } from "../form/controls";
import { parameterControl, validParameters } from "../form/parameters";
import { tagSuggestions } from "../form/tag-suggestions";
import type { Context } from "../shared/base";

interface RuleForm extends FormContext {
  parameters: Parameter[];
}

/** Whether a parameter's values are valid for a rule's field. */
function fits(wanted: Field, given: Field): boolean {
  if (wanted.item) return given.item !== undefined && fits(wanted.item, given.item);
  if (given.options) return wanted.type === "text" || given.options.some((id) => wanted.options?.includes(id));
  return wanted.type === given.type && (!given.vocabulary || given.vocabulary === wanted.vocabulary);
}

const kindName = (kind: string): string => (hasTranslation(`ruleKind.${kind}`) ? t(`ruleKind.${kind}`) : kind);

function linkOf(field: Field, value: unknown, { parameters }: RuleForm): Control["link"] {
  // A formula refers to parameters in its own text, as `@name`.
  if (field.type === "formula") return undefined;
  const linked = typeof value === "string" && value.startsWith("@");
  const matching = parameters.filter((one) => fits(field, fieldOf(one)));
  const labels = new Map(matching.map(({ id, label }) => [`@${id}`, t("homebrew.from", { label })]));
  if (linked && !labels.has(value)) labels.set(value, value);
  if (!labels.size) return undefined;
  const all = [["", t("homebrew.fixed")] as const, ...labels];
  return { linked, options: all.map(([id, label]) => ({ value: id, label, selected: linked && id === value })) };
}

function ruleControl(path: string, key: string, field: Field, rule: Drafted, form: RuleForm): Control {
  const value = rule[key];
  const control = { ...controlOf(`${path}.${key}`, field, value, form), link: linkOf(field, value, form) };
  const ownLabel = `field.${String(rule.kind)}-${key}`;
  if (hasTranslation(ownLabel)) control.label = t(ownLabel);
  if (field.type === "formula") {
    const numbers = form.parameters.filter(({ type }) => type === "number" || type === "dice");
    return { ...control, options: numbers.map(({ id, label }) => ({ value: `@${id}`, label })) };
  }
  if (field.vocabulary === "tag") return { ...control, options: tagSuggestions([], form) };
  if (field.item?.vocabulary !== "tag") return control;
  const options = (Array.isArray(value) ? value : []).map(String).map((tag) => ({
    value: tag,
    label: form.say(describeTag(tag, form.world, form.parameters)),
    selected: true,
  }));
  return { ...control, kind: "tags", options, list: `${form.prefix}-tags` };
}

function declarationControls(path: string, stored: Drafted, form: FormContext): Control[] {
  const { id, label, type, options } = PARAMETER_FIELDS;
  const rulings = form.world.rulings.filter(({ field }) => field?.type === "number").map((one) => one.id);
  const fields = {
    label,
    id,
    type,
    ...((stored.type === "choice" || stored.type === "choices") && { options }),
    ...((stored.type === "number" || Boolean(stored.ruling)) && { ruling: optional(choice(rulings)) }),
  };
  return controlsOf(fields, stored, { ...form, scope: "parameter" }, `${path}.`);
}

/** What `templates/parts/entry.hbs` draws. */
function entryOf(path: string, title: string, review: Review, controls: Control[], form: FormContext): Context {
  const said = (key: string = ""): string => form.say(review.problems[key] ?? "");
  return {
    path,
    title,
    id: controlId(form.prefix, path),
    sentence: form.say(review.sentence ?? ""),
    off: review.off,
    problem: said(),
    controls: controls.map((control) => ({ ...control, problem: said(control.path.split(".").at(-1)) })),
  };
}

/**
 * The form for an item's parameters and rules. It is built from their declared fields, so a new kind of rule needs no
 * code here.
 */
export function automationContext(item: Item, context: FormContext): Context {
  const { world, say } = context;
  const parameters = validParameters(item.parameters);
  const form = { ...context, scope: "rule", parameters };
  return {
    tags: tagSuggestions(parameters, context),
    kinds: Object.keys(RULE_KINDS)
      .map((kind) => ({ kind, label: kindName(kind) }))
      .toSorted((one, other) => one.label.localeCompare(other.label)),
    parameters: item.parameters.map((stored, index) => {
      const path = `parameters.${index}`;
      const sound = parameters.filter((one) => one.index === index);
      const controls = [
        ...(isObject(stored) ? declarationControls(path, stored, context) : []),
        ...sound.map((one) => parameterControl(`${path}.value`, one, context)),
      ];
      const title = t("homebrew.parameter", { number: index + 1 });
      return entryOf(path, title, reviewParameter(item, index, world), controls, context);
    }),
    rules: item.rules.map((stored, index) => {
      const path = `rules.${index}`;
      const rule: Drafted = isObject(stored) ? stored : {};
      const controls = Object.entries(isRuleKind(rule.kind, world) ? fieldsOfRule(rule.kind, world) : {})
        // Every rule of a homebrew item is homebrew, so `origin` is hidden unless the rule already has one.
        .filter(([key, field]) => field !== RULE_FIELDS.origin || item.origin !== "homebrew" || key in rule)
        .map(([key, field]) => ruleControl(path, key, field, rule, form));
      const title = say(text("homebrew.rule", { number: index + 1, kind: kindName(String(rule.kind)) }));
      return entryOf(path, title, reviewRule(item, index, world), controls, context);
    }),
  };
}
