import { inspect, RULE_KINDS } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { say, trait, worldOf } from "../../harness";

const sentence = (rule) =>
  say(inspect(worldOf({ hero: { items: [trait("odd", rule)] } }).creature("hero")).items[0].sentences[0]);

const WORDS = { condition: "blind", save: "will", stat: "will", pool: "mind", tag: "magic" };

function samplesOf(field) {
  if (field.type === "list") return [[], samplesOf(field.item)];
  const samples =
    field.options ??
    { boolean: [true, false], number: [1], formula: ["2"], text: [WORDS[field.vocabulary]] }[field.type];
  return field.optional ? [...samples, undefined] : samples;
}

/** A rule for each value of each field. */
function variantsOf(kind) {
  const fields = Object.entries(RULE_KINDS[kind].fields);
  const plain = { kind, ...Object.fromEntries(fields.map(([key, field]) => [key, samplesOf(field)[0]])) };
  return [plain, ...fields.flatMap(([key, field]) => samplesOf(field).map((value) => ({ ...plain, [key]: value })))];
}

describe("a rule's sentence", () => {
  it.each(Object.keys(RULE_KINDS))("is whole for every variant of %s", (kind) => {
    for (const rule of variantsOf(kind)) {
      expect(sentence(rule)).toMatch(/^[A-Z+\d].*\w\.$/);
      expect(sentence(rule)).not.toMatch(/[{}]| {2}|undefined|[a-z]-[a-z]/);
    }
  });

  it.each([
    [{ kind: "defense", value: "-1" }, "−1 Defense."],
    [{ kind: "targetMark", value: "10", replaces: true }, "Its Target Mark is 10."],
    [{ kind: "reduction", value: "2", types: ["edged"] }, "Reduces Edged damage by 2."],
    [{ kind: "attackDice", value: "2", counts: "in-all" }, "Skills give 2 attack dice in all."],
    [{ kind: "damage", value: "1d6", type: "fire" }, "A hit deals 1d6 extra Fire damage."],
    [
      {
        kind: "modifier",
        value: "1",
        if: ["method:martial-touch"],
        any: ["light:dim", "sense:darkvision"],
        unless: ["other:large"],
      },
      "+1 on each die that it rolls (when Martial touch) (for any of Dim light, using Darkvision) (unless other side: Large).",
    ],
  ])("reads well: %j", (rule, said) => expect(sentence(rule)).toBe(said));
});
