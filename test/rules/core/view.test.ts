import { view, viewReport } from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { GameTable } from "../game-table";
import { figureOf, lines, trait, worldOf } from "../harness";

const secret = trait(
  "secret",
  { kind: "defense", value: "731" },
  { kind: "modifier", value: "-2", side: "against" },
  { kind: "modifier", value: "731" },
  { kind: "edge", edge: "advantage" },
  { kind: "damage", value: "1" },
  { kind: "reduction", value: "1" },
  { kind: "grade", grade: "vulnerability" },
  { kind: "reroll", face: 20, side: "against" },
  { kind: "rider", condition: "blind", save: "will" },
  { kind: "automatic", result: "success", if: ["faith"] },
  { kind: "immune", condition: "deaf" },
);
const world = worldOf(
  { hero: { stats: { strength: 16 } }, npc: { npc: true, items: [secret] } },
  { extras: ["wards"] },
);
const player = (id) => id === "hero";
const punch = (who, to) => ({ do: "attack", who, to: [to], method: "martial", pool: 1 });

function seen(command, faces, knows = player) {
  const table = new GameTable(world);
  const card = table.post(command, faces);
  const reports = table.reportsOf(card).map((report) => viewReport(report, knows));
  return { ...view(table.outcomes.get(card), knows), reports };
}

describe("what a player sees", () => {
  it.each([
    [punch("hero", "npc"), [20]],
    [punch("npc", "hero"), [5, 6]],
    [{ do: "contest", who: "hero", to: ["npc"], stat: "strength" }, [5, 6, 7]],
    [{ do: "save", who: "npc", stat: "faith", target: 12 }, []],
    [{ do: "check", who: "npc", stat: "logic", target: 12 }, [5, 6]],
    [{ do: "condition", to: ["npc"], id: "deaf" }, []],
    [{ do: "inspect", who: "npc" }, []],
    [{ do: "ward", who: "npc", id: "shell", amount: 731 }, []],
  ])("holds no secret of an unknown creature, and still adds up: %j", (command, faces) => {
    const leak = /secret|7[23]\d/;
    expect(JSON.stringify(seen(command, faces, () => true))).toMatch(leak);
    const shown = seen(command, faces);
    expect(JSON.stringify(shown)).not.toMatch(leak);
    expect(shown.rows.flatMap(({ odds, meanDamage }) => [odds, meanDamage]).filter((one) => one !== undefined)).toEqual(
      [],
    );
    const explained = [...shown.rows, ...shown.reports]
      .flatMap(({ figures }) => figures)
      .filter(({ reasons }) => reasons.length);
    for (const { total, reasons } of explained)
      expect(reasons.reduce((sum, { value = 0 }) => sum + value, 0)).toBe(total);
  });

  it("folds a secret modifier on their own roll into one line", () => {
    const [row] = seen(punch("hero", "npc"), [20]).rows;
    expect(lines(figureOf(row, "eachDie").reasons)).toEqual([
      ["Strength", 3],
      ["Hidden", -2],
    ]);
    expect(row.dice).toMatchObject([{ face: 20, total: 21, hit: true }]);
  });

  it("includes the damage that they take, and the save that they are offered", () => {
    const [row] = seen(punch("npc", "hero"), [5, 6]).rows;
    expect(figureOf(row, "damage")).toMatchObject({ total: 2 + 1 + 2, reasons: [] });
    expect(row.offers).toMatchObject([{ command: { do: "save", who: "hero" } }]);
  });
});
