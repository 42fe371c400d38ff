import { checkPaid, checkRefund } from "@fourfold/rules";
import { expect, it } from "vitest";
import { causeAt, errorOf, changeSetsOf, roll, worldOf } from "../../harness";

const cause = causeAt(0);
const world = worldOf(
  {
    a: {
      pools: { mp: { value: 9, max: 9 } },
      items: [{ id: "s", type: "spell", rounds: "2", rules: [{ kind: "defense", value: 3 }] }],
    },
    b: {},
  },
  { game: "affinity" },
);
const spell = roll(world, { do: "cast", who: "a", to: ["b"], with: "s", spend: 2 });
const [cost, row] = changeSetsOf(spell);

it("refunds a cost only with its rows", () => {
  expect(errorOf(() => checkRefund(cause, spell, [cost], () => true))).toMatch(/still applied/);
  expect(() => checkRefund(cause, spell, [cost, row], () => true)).not.toThrow();
  expect(() => checkRefund(cause, spell, [row], () => true)).not.toThrow();
});

it("applies no row while its cost is unpaid", () => {
  expect(errorOf(() => checkPaid(cause, spell, row, () => false))).toMatch(/not paid/);
  expect(() => checkPaid(cause, spell, cost, () => false)).not.toThrow();
});

it("keeps the price of a changed die", () => {
  const nudged = { ...spell, dice: [{ alterations: [{ cost: spell.costs }] }] };
  expect(errorOf(() => checkRefund(cause, nudged, [cost, row], () => true))).toMatch(/changed die/);
});
