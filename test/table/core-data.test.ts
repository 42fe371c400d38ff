import fc from "fast-check";
import { expect, test } from "vitest";
import { ArrayField, NumberField, SchemaField, StringField } from "../../table/client/core/data/fields.ts";
import { DataModel } from "../../table/client/core/data/model.ts";
import { difference, patch } from "../../table/client/core/shared/objects.ts";

class Kit extends DataModel {
  static defineSchema() {
    return {
      size: new NumberField({ initial: 1, min: 0, max: 5 }),
      kind: new StringField({ choices: ["bag", "box"], initial: "bag" }),
      slots: new ArrayField(
        new SchemaField({ a: new NumberField({ initial: 0 }), b: new NumberField({ initial: 0 }) }),
      ),
    };
  }
}

test("patching with a difference gives the second object", () => {
  const tree = fc.object({ key: fc.constantFrom("a", "b", "c"), values: [fc.integer(), fc.constant(null)] });
  const holds = fc.property(tree, tree, (before, after) => {
    expect(patch(structuredClone(before), difference(before, after))).toEqual(after);
  });
  fc.assert(holds, { seed: 1 });
});

test("numbers are clamped before they are judged", () => {
  expect(new Kit({ size: "9" }).toObject().size).toBe(5);
});

test.each([
  [{ colour: "red" }, "Kit.colour: is not in the schema"],
  [{ slots: [{ c: 1 }] }, "Kit.slots.0.c: is not in the schema"],
  [{ kind: "jar" }, 'Kit.kind: "jar" is not a valid choice'],
  [{ size: "big" }, "Kit.size: must be a finite number"],
])("%j is refused and changes nothing", (changes, message) => {
  const kit = new Kit();
  expect(() => kit.updateSource(changes)).toThrow(message);
  expect(kit.toObject()).toEqual({ size: 1, kind: "bag", slots: [] });
});

test("an update by index replaces the whole array", () => {
  const kit = new Kit({ slots: [{ a: 1, b: 2 }, { a: 3 }] });
  kit.updateSource({ "slots.0.a": 7 });
  expect(kit.toObject().slots).toEqual([{ a: 7, b: 0 }]);
});
