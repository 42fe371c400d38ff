import { DAMAGE_TYPES, facetsOf } from "@fourfold/rules";
import { expect, it } from "vitest";

const parameters = [{ id: "element", label: "Element", type: "choices", options: ["cold", "fire"] }];

it.each([
  [{ kind: "grade", grade: "immunity", types: ["poison"] }, ["poison"]],
  [{ kind: "damage", value: "1d6", type: "smite" }, ["smite"]],
  [{ kind: "edge", edge: "advantage", if: ["save", "sonic"], unless: ["fire"] }, ["sonic"]],
  [{ kind: "grade", grade: "immunity", types: "@element" }, ["fire", "cold"]],
  [{ kind: "reduction", value: 1, unless: ["force"] }, DAMAGE_TYPES.filter((type) => type !== "force")],
  [{ kind: "defense", value: 1 }, []],
  ["nonsense", []],
])("finds the damage types of %j", (rule, types) => {
  expect(facetsOf({ rules: [rule], parameters }).damageTypes).toEqual(types);
});

it("tells how far a trait is automated", () => {
  const level = (item) => facetsOf({ rules: [], parameters, ...item }).automation;
  expect([{ rules: [{ kind: "prevent" }], uses: "1" }, { uses: "1" }, {}].map(level)).toEqual([
    "rules",
    "uses",
    "none",
  ]);
});
