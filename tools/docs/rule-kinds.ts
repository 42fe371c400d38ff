import {
  configureRules,
  DAMAGE_TYPES,
  DEFAULT_GAME,
  entriesOf,
  isRuleKind,
  newRule,
  phrase,
  RULE_KINDS,
  sentencesOf,
  syntheticItem,
  word,
  World,
  type Field,
  type Json,
} from "@fourfold/rules";
import { translatorOf, type Library } from "@fourfold/rules/scenario";

const code = (value: unknown): string => `\`${String(value)}\``;

function takes({ type, options, vocabulary, item, dice, min, max }: Field): string {
  if (options === DAMAGE_TYPES) return "a damage type";
  if (item) return `any number of: ${takes(item)}`;
  if (options) return options.map(code).join(", ");
  if (type === "number") return `a number from ${min} to ${max}`;
  if (type === "boolean") return "yes or no";
  return dice ? "a formula, which may roll dice" : `a ${vocabulary ?? type}`;
}

function whenBlank({ initial, optional, type }: Field): string {
  if (optional || type === "list") return "";
  return initial === undefined ? "required" : code(initial);
}

/** Each kind of rule, with its fields and the sentence of a new one. */
export function ruleKinds(library: Library): string {
  const { words, catalogue } = library;
  const game = DEFAULT_GAME.id;
  const world = new World(configureRules({ game, extras: [], rulings: {} }, entriesOf(catalogue, game)), new Map(), 0);
  const translator = translatorOf(library, game);
  const sections = Object.keys(RULE_KINDS)
    .filter((kind) => isRuleKind(kind, world))
    .map((kind) => {
      const fields = RULE_KINDS[kind]?.fields ?? {};
      const rows = Object.entries(fields).map(([key, field]) => {
        const label = [`${kind}-${key}`, `rule-${key}`, key]
          .map((name) => words[`${game}.field.${name}`] ?? words[`field.${name}`])
          .find(Boolean);
        return `| ${label ?? phrase(word(key), translator)} | ${code(key)} | ${takes(field)} | ${whenBlank(field)} |`;
      });
      // The example is a new rule, with every field at its default.
      const example = sentencesOf(syntheticItem(kind, kind, "homebrew", [newRule(kind, world) as Json]), world);
      const table = rows.length ? ["| Field | Key | Takes | Default |", "|-|-|-|-|", ...rows] : [];
      const heading = `### ${words[`ruleKind.${kind}`] ?? kind} (${code(kind)})`;
      return [heading, "", `> ${phrase(example, translator)}`, "", ...table].join("\n");
    });
  return sections.join("\n\n");
}
