import { caughtIn, holds, outlineOf, zoneOf, type Area, type Point } from "@fourfold/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED, worldOf } from "../../harness";

const SQUARE = 100;
const space = (column: number, row: number, squares = 1) => ({
  x: column * SQUARE,
  y: row * SQUARE,
  width: squares * SQUARE,
  height: squares * SQUARE,
});
const middle = (column: number, row: number) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE });
const open = () => false;

const zone = (shape: Area["shape"], size: number, aim: Point, user = space(0, 0), rulings = {}) =>
  zoneOf(worldOf({}, { rulings }), { shape, size }, user, aim, SQUARE / 5);

/** The squares from -4 to 4 that are caught, as rows of text with the empty ones left out. */
function map(placed: ReturnType<typeof zone>, walled: (from: Point, to: Point) => boolean = open) {
  const span = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  const mark = (column: number, row: number) =>
    caughtIn(placed, [{ bounds: space(column, row) }], SQUARE, walled).length ? "#" : ".";
  return span.map((row) => span.map((column) => mark(column, row)).join("")).filter((row) => row.includes("#"));
}

test("a burst lies around the point aimed at, and its very edge counts", () => {
  expect(map(zone("burst", 10, middle(1, 0), space(-9, -9)))).toEqual([
    ".....#...",
    "....###..",
    "...#####.",
    "....###..",
    ".....#...",
  ]);
});

test("a cone opens 90 degrees, straight or on a diagonal", () => {
  expect(map(zone("cone", 15, middle(9, 0)))).toEqual([
    "......#..",
    ".....###.",
    "....####.",
    ".....###.",
    "......#..",
  ]);
  expect(map(zone("cone", 15, middle(-2, -2)))).toEqual(["...##....", "..###....", ".####....", ".####...."]);
});

test("a line is one square wide, and does not run backwards", () => {
  expect(map(zone("line", 15, middle(1, 0)))).toEqual(["....####."]);
  expect(map(zone("line", 15, middle(1, 1)))).toEqual(["....#....", ".....#...", "......#.."]);
});

test("the angle and the width are Rulings", () => {
  expect(map(zone("cone", 15, middle(1, 0), space(0, 0), { coneAngle: 30 }))).toEqual(["....####."]);
  expect(map(zone("line", 5, middle(1, 0), space(0, 0), { lineWidth: 15 }))).toEqual(Array(3).fill("....##..."));
});

test("an emanation reaches its size past the edge of a large user", () => {
  expect(map(zone("emanation", 5, middle(4, 4)))).toEqual(Array(3).fill("...###..."));
  expect(map(zone("emanation", 5, middle(4, 4), space(0, 0, 2)))).toEqual([
    "....##...",
    "...####..",
    "...####..",
    "....##...",
  ]);
});

test("a wall shelters those behind it, but not a large creature that sticks out", () => {
  const burst = zone("burst", 20, middle(0, 0));
  const walled = (_from: Point, to: Point) => to.x > 200 && to.y < 100;
  const [small, large] = [{ bounds: space(2, 0) }, { bounds: space(2, 0, 2) }];
  expect(caughtIn(burst, [small, large], SQUARE, walled)).toEqual([large]);
});

test("the nearest come first, by their nearest square", () => {
  const tiny = { bounds: space(0, 1, 0.5) };
  const [far, huge] = [{ bounds: space(-3, 0) }, { bounds: space(2, 0, 4) }];
  expect(caughtIn(zone("burst", 30, middle(0, 0)), [far, huge, tiny], SQUARE, open)).toEqual([tiny, huge, far]);
});

test("the outline that is drawn is the edge of what is caught", () => {
  const [shape, square] = [fc.constantFrom("burst", "cone", "line", "emanation"), fc.integer({ min: -20, max: 20 })];
  const property = fc.property(shape, fc.integer({ min: 1, max: 1000 }), square, square, (one, size, column, row) => {
    const placed = zone(one, size, middle(column, row));
    const outline = outlineOf(placed);
    const mean = (axis: "x" | "y") => outline.reduce((total, corner) => total + corner[axis], 0) / outline.length;
    for (const { x, y } of outline) {
      expect(holds(placed, { x, y })).toBe(true);
      expect(holds(placed, { x: x + (x - mean("x")) / 100, y: y + (y - mean("y")) / 100 })).toBe(false);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});
