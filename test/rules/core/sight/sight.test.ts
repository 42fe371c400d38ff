import { follow, lightingAt, tokenSettingsOf, type LightSource, type SceneLighting } from "@fourfold/rules";
import { describe, expect, test } from "vitest";
import { play, trait, worldOf } from "../../harness";

const DAY: SceneLighting = { roof: "open-sky", sun: false, "magical-darkness": false, darkness: 0, lit: false };
const NIGHT = { ...DAY, darkness: 1 };
const lamp = (more: Partial<LightSource> = {}): LightSource => ({
  x: 0,
  y: 0,
  bright: 20,
  dim: 40,
  angle: 360,
  rotation: 0,
  ...more,
});
const world = worldOf({});

describe("the light at a point", () => {
  test.each<[Partial<SceneLighting>, string]>([
    [{}, "normal"],
    [{ sun: true }, "bright"],
    [{ sun: true, roof: "indoors" }, "normal"],
    [{ sun: true, darkness: 0.4 }, "dim"],
    [{ darkness: 0.75 }, "dark"],
    [{ darkness: 1, lit: true }, "dim"],
    [{ tokenVision: true }, "dark"],
    [{ tokenVision: true, lit: true }, "normal"],
    [{ sun: true, roof: "underground" }, "dark"],
    [{ roof: "windowless" }, "dark"],
    [{ roof: "underground", lit: true }, "normal"],
  ])("under %j is %s", (sky, light) => expect(lightingAt(world, { ...DAY, ...sky }).light).toBe(light));

  test.each<[Partial<LightSource>, number, number, string]>([
    [{}, 12, 16, "normal"],
    [{}, 21, 0, "dim"],
    [{}, 0, -40, "dim"],
    [{}, 30, 30, "dark"],
    [{ bright: 0 }, 0, 0, "dim"],
    [{ bright: 0, dim: 0 }, 0, 0, "dark"],
    [{ dim: 0 }, 10, 0, "normal"],
    [{ angle: 90 }, 0, 10, "normal"],
    [{ angle: 90 }, 10, 0, "dark"],
    [{ angle: 90, rotation: 90 }, -10, 0, "normal"],
    [{ angle: 90, rotation: 270 }, 10, 0, "normal"],
    [{ angle: 90, rotation: 350 }, -1, 10, "normal"],
    [{ shaded: () => true }, 5, 0, "dark"],
  ])("of a lamp with %j at %i, %i is %s", (more, x, y, light) =>
    expect(lightingAt(world, NIGHT, [lamp(more)], { x, y }).light).toBe(light),
  );

  test("is the best that reaches it, unless the darkness is magical", () => {
    const point = { x: 30, y: 0 };
    expect(lightingAt(world, NIGHT, [lamp(), lamp({ x: 40 })], point).light).toBe("normal");
    expect(lightingAt(world, { ...DAY, sun: true }, [lamp()], point).light).toBe("bright");
    const magical = { light: "dark", tags: ["magical-darkness"] };
    expect(lightingAt(world, DAY, [lamp(point), lamp({ negative: true })], point)).toEqual(magical);
    expect(lightingAt(world, { ...DAY, "magical-darkness": true }, [lamp(point)], point)).toEqual(magical);
    expect(lightingAt(world, DAY, [lamp({ negative: true })], { x: 50, y: 0 }).light).toBe("normal");
  });
});

describe("what a creature asks of its token", () => {
  const having = (use: string, more = {}) => worldOf({ a: { items: [{ use }], ...more } }).creature("a");

  test.each([
    ["darkvision", [60, true], [0, 0, 0]],
    ["nightvision", [0, false], [0, 0, 0]],
    ["devil-sight", [60, false], [0, 0, 0]],
    ["true-sight", [60, false], [60, 0, 0]],
    ["blindsight", [60, true], [0, 60, 0]],
    ["echolocation", [60, true], [0, 60, 0]],
    ["spirit-sight", [60, true], [0, 0, 0]],
    ["tremorsense", [0, false], [0, 0, 30]],
  ])("%s", (slug, sight, [seeing, sensing, feeling]) =>
    expect(tokenSettingsOf(having(slug))).toMatchObject({ sight, finds: { seeing, sensing, feeling } }),
  );

  test("senses answer to the scene and to conditions", () => {
    const range = (slug: string, light: "dim" | "dark", ...tags: string[]) =>
      tokenSettingsOf(having(slug), { light, tags }).sight[0];
    expect([[], ["indoors"], ["underground"]].map((tags) => range("nightvision", "dim", ...tags))).toEqual([60, 30, 0]);
    expect(["darkvision", "devil-sight"].map((slug) => range(slug, "dark", "magical-darkness"))).toEqual([0, 60]);
    expect(tokenSettingsOf(having("echolocation", { conditions: ["deaf"] })).finds.sensing).toBe(0);
  });

  test("lights do not add up", () => {
    expect(tokenSettingsOf(having("luminescent")).light).toEqual([10, 20]);
    const items = [{ use: "luminescent" }, trait("halo", { kind: "light", bright: 5, dim: 30 })];
    expect(tokenSettingsOf(worldOf({ a: { items } }).creature("a")).light).toEqual([10, 30]);
  });

  test("size gives the footprint", () => {
    const footprints = world.game.sizes.map(
      (size) => tokenSettingsOf(worldOf({ a: { size } }).creature("a")).footprint,
    );
    expect(footprints).toEqual([0.5, 1, 1, 2, 3, 4, 5]);
  });
});

test.each([
  ["a blank setting follows", 0, 60, undefined, 60, 60],
  ["our own value is taken back", 60, 0, 60, 0, undefined],
  ["one set by hand stays", 30, 60, undefined, undefined, undefined],
  ["one set by hand to the wanted value does not become ours", 60, 60, undefined, undefined, undefined],
  ["one cleared by hand stays clear", 0, 60, 60, undefined, 60],
  ["a cleared one is free again once nothing is wanted", 0, 0, 60, undefined, undefined],
])("%s", (_name, current, wanted, before, change, left) =>
  expect(follow({ range: current }, { range: wanted }, { range: 0 }, { range: before })).toEqual({
    changes: { range: change },
    left: { range: left },
  }),
);

test("a place's light, distance and tags feed a roll, and a chosen light overrides them", () => {
  const mark = (use: string, place: object, more = {}) =>
    play({ a: { items: [{ use }] }, b: {} }, [
      { do: "check", who: "a", to: ["b"], stat: "awareness", places: { b: place }, ...more },
    ]).steps[0]?.target;
  const magical = { light: "dark", tags: ["magical-darkness"] };
  expect(mark("darkvision", { light: "dark", distance: 60 })).toBe(15);
  expect(mark("darkvision", { light: "dark", distance: 65 })).toBe(18);
  expect(mark("darkvision", magical)).toBe(18);
  expect(mark("darkvision", magical, { light: "dark" })).toBe(15);
  expect(mark("nightvision", { light: "dim" })).toBe(14);
  expect(mark("nightvision", { light: "dim", tags: ["underground"] })).toBe(16);
});
