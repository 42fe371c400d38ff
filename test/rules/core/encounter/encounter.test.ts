import {
  actionTaken,
  Encounter,
  fighterOf,
  NEW_FIGHT,
  outOfReach,
  propose,
  reachOf,
  type Fighter,
} from "@fourfold/rules";
import { describe, expect, it } from "vitest";
import { say, trait, weapon, worldOf } from "../../harness";

function begun(game: string, creatures, order?: string) {
  const world = worldOf(creatures, { game, order });
  const fighters = Object.keys(creatures).map((id, index): Fighter => ({
    ...fighterOf(world.creature(id)),
    id,
    side: creatures[id].npc ? "enemies" : "party",
    initiative: 6 - index,
  }));
  const encounter = new Encounter(world, NEW_FIGHT, fighters);
  encounter.nextTurn();
  const objection = (command) => {
    const why = encounter.objectionTo(world.creature(command.who), command);
    return why && say(why, game);
  };
  const take = (command) => encounter.actions.push(actionTaken(world.creature(command.who), command, command.with));
  return { world, encounter, objection, take };
}

describe.each(["realms", "defined", "vorrengarde", "affinity"])("an encounter in %s", (game) => {
  const armed = { items: [weapon("sword", { method: "melee" }), weapon("bow", { method: "shooter" })] };
  const swing = (who, more = {}) => ({ do: "attack", who, with: "sword", ...more });

  it("allows one action a turn, to whoever is up", () => {
    const { encounter, objection, take } = begun(game, { a: armed, b: { ...armed, npc: true } });
    expect([objection(swing("a")), objection(swing("b"))]).toEqual([undefined, "Out of turn."]);
    take(swing("a"));
    expect(objection(swing("a"))).toBe("A second action in this turn.");
    expect(objection({ do: "save", who: "b" })).toBeUndefined();
    encounter.nextTurn();
    expect([objection(swing("a")), objection(swing("b"))]).toEqual(["Out of turn.", undefined]);
  });

  it("says when a target is beyond a sword, and not when it is within a bow's range", () => {
    const { world } = begun(game, { a: armed, b: { npc: true } });
    const far = (command, distance) =>
      outOfReach(world.creature("a"), { ...command, to: ["b"], places: { b: { distance } } }).map((why) => say(why));
    expect(far(swing("a"), 5)).toEqual([]);
    expect(far(swing("a"), 15)).toEqual(["b is out of reach: 15 ft away, and this reaches 5 ft."]);
    expect(far(swing("a", { with: "bow" }), 60)).toEqual([]);
  });

  it("is won once the other side has fallen", () => {
    const { health } = worldOf({}, { game }).game;
    expect(begun(game, { a: {}, b: { npc: true } }).encounter.winner).toBeUndefined();
    expect(begun(game, { a: {}, b: { npc: true, pools: { [health]: { value: 0, max: 9 } } } }).encounter.winner).toBe(
      "party",
    );
  });

  it("proposes the nearer foe, and says how far to move", () => {
    const { world } = begun(game, { a: {}, b: {}, x: { npc: true, items: armed.items.slice(0, 1) } });
    const at = (x) => ({ x, y: 0, width: 5, height: 5 });
    const members = {
      a: { side: "party", space: at(200) },
      b: { side: "party", space: at(20) },
      x: { side: "enemies", space: at(0) },
    } as const;
    expect(propose(world, members, ["x"], { focus: [] })).toMatchObject([
      { action: { command: { with: "sword" } }, to: ["b"], moves: 15, arrives: true },
    ]);
  });
});

it("a reaction and a free action leave the turn's action", () => {
  const affinity = begun("affinity", { a: {}, b: { npc: true } });
  expect(affinity.objection({ do: "attack", who: "b", reaction: true })).toBeUndefined();
  const defined = begun("defined", {
    a: {},
    b: { npc: true, items: [{ id: "blink", type: "spell", actionType: "immediate-action" }] },
  });
  expect(defined.objection({ do: "cast", who: "b", with: "blink" })).toBeUndefined();
});

it("a polearm reaches two squares, and so does a large creature of Defined", () => {
  const reach = (game, creature) =>
    reachOf(worldOf({ a: creature }, { game }).creature("a"), { do: "attack", who: "a", with: "w" });
  expect(reach("realms", { items: [{ use: "pike", id: "w" }] })).toBe(10);
  expect(reach("defined", { size: "large", items: [weapon("w")] })).toBe(10);
});

it("the rondel waits for the slowest item that was used", () => {
  const slow = { ...trait("maul", { kind: "coolDown", counts: "14" }), type: "weapon" };
  const { encounter, take } = begun("realms", { a: { items: [slow] }, b: { npc: true } });
  expect(encounter.coolDown).toBe(10);
  take({ do: "attack", who: "a", with: "maul" });
  expect(encounter.coolDown).toBe(14);
});
