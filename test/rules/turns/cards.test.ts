import { WorldWithReceipts, isSilent, receiptIn } from "@fourfold/rules";
import { expect, test } from "vitest";
import { causeAt, post, roll, say, worldOf } from "../harness";

function blinded(until: string) {
  const books = new WorldWithReceipts(worldOf({ hero: {}, orc: {} }));
  post(books, 1, { do: "condition", who: "hero", to: ["orc"], id: "blind", until });
  return books;
}

const said = (books: WorldWithReceipts, { subject, key }) =>
  receiptIn(books.ledger(subject), key)!.report!.remarks.map(({ label }) => say(label));

test("a condition that ends with another's turn is on its bearer's row", () => {
  const books = blinded("cause-start");
  const changeSets = post(books, 2, { do: "startTurn", who: "hero" });
  expect(changeSets.map((one) => [one.subject, said(books, one)])).toEqual([["orc", ["No longer Blind"]]]);
});

test("a row that ends a condition on another names that creature", () => {
  const books = blinded("cause-start");
  const changes = [{ kind: "condition", to: "orc", id: "blind", active: false } as const];
  const changeSet = { key: "cure", cause: causeAt(2), subject: "hero", changes };
  books.apply(changeSet);
  expect(said(books, changeSet)).toEqual(["orc: No longer Blind"]);
});

test("a turn that only notes what will end with it has nothing to show", () => {
  const silent = ({ world }: WorldWithReceipts) =>
    roll(world, { do: "startTurn", who: "hero" }).rows.map((row) => isSilent(world, row));
  expect([silent(blinded("cause-end")), silent(blinded("cause-start"))]).toEqual([[true], [false]]);
});
