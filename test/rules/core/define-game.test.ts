import { expect, test } from "vitest";
import { defineCommand } from "../../../module/rules/core/rolls/command";
import { defineExtra } from "../../../module/rules/core/subsystems/define-game";
import { numberRuling } from "../../../module/rules/core/values/rulings";

const wave = defineCommand({ name: "wave", fields: {}, resolve: () => ({ title: "", rows: [] }) });

test.each([
  ["wave", { commands: [wave] }, { commands: [wave] }],
  ["wardCost", { wardCost: () => 1 }, { wardCost: () => 2 }],
  ["rope", { itemTypes: { rope: { fields: {} } } }, { itemTypes: { rope: { fields: {} } } }],
])("two subsystems cannot both define %s", (what, first, second) => {
  expect(() => defineExtra("test", [first, second])).toThrow(`Two subsystems of "test" define "${what}".`);
});

test("subsystems may share a Ruling, and each keeps its hooks", () => {
  const reach = numberRuling("reach", 5);
  const subsystems = [1, 2].map(() => ({ rulings: { reach }, lapsed: () => undefined }));
  expect(defineExtra("test", subsystems)).toMatchObject({ rulings: { reach }, subsystems });
});
