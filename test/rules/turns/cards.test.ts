import { isSilent, type Report } from "@fourfold/rules";
import { expect, test } from "vitest";
import { applyChanges } from "../../../module/rules/core/changes/apply";
import { GameTable } from "../game-table";
import { roll, say, worldOf } from "../harness";

function blinded(until: string) {
  const table = new GameTable(worldOf({ hero: {}, orc: {} }));
  table.post({ do: "condition", who: "hero", to: ["orc"], id: "blind", until });
  return table;
}

const said = ({ remarks }: Report) => remarks.map(({ label }) => say(label));

test("a condition that ends with another's turn is on its bearer's row", () => {
  const table = blinded("cause-start");
  const reports = table.reportsOf(table.post({ do: "startTurn", who: "hero" }));
  expect(reports.map((one) => [one.subject, said(one)])).toEqual([["orc", ["No longer Blind"]]]);
});

test("a row that ends a condition on another names that creature", () => {
  const table = blinded("cause-start");
  const changes = [{ kind: "condition", to: "orc", id: "blind", active: false } as const];
  expect(said(applyChanges(table.world, changes, "cure", "hero").report)).toEqual(["orc: No longer Blind"]);
});

test("a turn that only notes what will end with it has nothing to show", () => {
  const silent = ({ world }: GameTable) =>
    roll(world, { do: "startTurn", who: "hero" }).rows.map((row) => isSilent(world, row));
  expect([silent(blinded("cause-end")), silent(blinded("cause-start"))]).toEqual([[true], [false]]);
});
