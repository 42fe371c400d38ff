import { compareCopy, mergeCopy, stampOf } from "@fourfold/rules";
import { describe, expect, it } from "vitest";

const grade = { id: "grade", label: "Grade", type: "choice", options: ["low", "high"], value: "low" };
const range = { id: "range", label: "Range", type: "number", ruling: "traitUses", value: 30 };
const rule = { kind: "defense", value: 1 };

const trait = (system = {}, name = "Hide") => ({
  name,
  img: "hide.svg",
  system: {
    description: "<p>Thick.</p><p>Dry.</p>",
    equipped: true,
    parameters: [grade, range],
    rules: [rule],
    ...system,
  },
});
const stamp = stampOf(trait());
const newer = trait({ rules: [{ ...rule, value: 2 }] });

describe("comparing a copy with its original", () => {
  it.each([
    [
      "a chosen parameter",
      {
        parameters: [
          { ...grade, value: "high" },
          { ...range, value: null },
        ],
      },
    ],
    ["an empty list spelled out", { parameters: [grade, { ...range, options: [] }] }],
    ["switching it off", { equipped: false }],
    ["the order of keys", { rules: [{ value: 1, kind: "defense", if: null }] }],
    ["the spelling of HTML", { description: "<p>Thick&#46;&nbsp;</p><p>Dry.</p>" }],
    ["the layout of HTML", { description: "<p>Thick.</p>\n<p>Dry.</p>" }],
    ["a field that a later version adds", { weight: 0 }],
  ])("does not take %s for an edit", (_, system) => {
    expect(compareCopy(trait(system), trait(), stamp).state).toBe("current");
    expect(compareCopy(trait(system), newer, stamp)).toEqual({ state: "stale", parts: ["rules"] });
  });

  it.each([
    ["name", trait({}, "Scales")],
    ["description", trait({ description: "<p>Thin.</p>" })],
    ["rules", trait({ rules: [] })],
    ["parameters", trait({ parameters: [{ ...grade, options: ["low"] }, range] })],
  ])("names an edit of the %s", (part, copy) => {
    expect(compareCopy(copy, newer, stamp)).toEqual({ state: "edited", parts: [part] });
  });

  it("does not guess about a copy with no stamp", () => {
    expect(compareCopy(trait(), newer, undefined).state).toBe("unknown");
    expect(compareCopy(newer, newer, undefined).state).toBe("current");
  });
});

describe("merging", () => {
  const copy = trait({
    equipped: false,
    parameters: [
      { ...grade, value: "high" },
      { ...range, value: null },
    ],
  });

  it("keeps choices by id, blank ones too, and gives a new parameter its default", () => {
    const added = { id: "wet", label: "Wet", type: "boolean", value: true };
    const original = trait({ rules: [], parameters: [added, range, { ...grade, label: "Level" }] }, "Scales");
    const { merged, lost } = mergeCopy(copy, original);
    const parameters = [added, { ...range, value: null }, { ...grade, label: "Level", value: "high" }];
    expect(merged).toEqual(trait({ equipped: false, rules: [], parameters }, "Scales"));
    expect(lost).toEqual([]);
    expect(compareCopy(merged, newer, stampOf(merged)).state).toBe("stale");
  });

  it.each([[[{ ...grade, options: ["low"] }]], [[]]])("names a choice that no longer fits", (parameters) => {
    const { merged, lost } = mergeCopy(copy, trait({ parameters }));
    expect(merged.system.parameters).toEqual(parameters);
    expect(lost).toEqual(["Grade"]);
  });
});

it("a description has the same stamp once a server has cleaned it", () => {
  const [written, cleaned] = [
    "<p>5&nbsp;ft<br>&quot;it&#39;s&quot; > 2 & more</p>",
    `<p>5\u00a0ft<br />"it's" &gt; 2 &amp; more</p>`,
  ];
  expect(stampOf(trait({ description: cleaned }))).toBe(stampOf(trait({ description: written })));
});
