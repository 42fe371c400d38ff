import type { Page } from "@playwright/test";
import { bodies, damage, GENERATIONS, run, stage } from "../card-helpers";
import { caughtUp, expect, reload, test } from "../table";
import {
  historyOf,
  macroGive,
  macroUpdate,
  muster,
  nextTurn,
  regenerating,
  sendJob,
  undo,
  whenWritten,
  withSettings,
  worldState,
} from "../writer-helpers";

declare const game, line, Hooks;

/** Lets a test cut this page's connection, and has the page wait less for other tabs. */
const wire = (page: Page) =>
  page.evaluate(() => {
    const [{ send }, wait] = [WebSocket.prototype, setTimeout];
    const state = { left: Infinity };
    WebSocket.prototype.send = function (text) {
      // Requests and replies travel on a GM's User, and are no part of a job.
      if (!(game.user.isGM && JSON.parse(text as string).write?.documentName === "User") && state.left-- <= 0)
        throw new Error("The line is cut.");
      send.call(this, text);
    };
    Object.assign(window, { line: state, setTimeout: (task, ms) => wait(task, ms === 2000 ? 0 : ms) });
  });

async function takeOver(page: Page) {
  await caughtUp(page);
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await whenWritten(page);
}

/** The world, its cards and the entries after the `earlier` ones, without the ids that differ from one run of a job to the next. */
async function outcomeIn(page: Page, earlier: number) {
  const entries = (await historyOf(page)).toReversed().slice(earlier);
  const messages = await page.evaluate(() =>
    game.messages.map(({ id, system }) => ({ id, shown: system.value?.outcome ?? system.tallies })),
  );
  const { fights, ...rest } = await worldState(page);
  const world = { ...rest, fights: fights.map((one) => ({ ...one, fight: { ...one.fight, since: 0 } })) };
  return JSON.parse(
    JSON.stringify({
      world,
      entries: entries.map(({ title, details }) => ({ title, details })),
      cards: messages.map(({ shown }) => shown),
    }).replaceAll(new RegExp(messages.map(({ id }) => id).join("|") || "^$", "g"), "card"),
  );
}

/**
 * Runs a job once whole, and then again for each of its writes, with the connection cut after that write. Each time
 * another tab takes over, which knows only what was saved. The world must then be as if the job had run once, or never.
 */
async function cutAfterEachWrite([writer, other]: Page[], job: () => Promise<object> | object) {
  const attempt = async (writes: number) => {
    await takeOver(writer!);
    const { 0: last, length } = await historyOf(writer!);
    const posted = await writer!.evaluate(() => game.messages.map(({ id }) => id));
    const [before, asked] = [await outcomeIn(writer!, length), await job()];
    await writer!.evaluate((count) => void (line.left = count), writes);
    await sendJob(writer!, asked);
    await whenWritten(writer!);
    const made = writes - (await writer!.evaluate(() => line.left));
    await takeOver(other!);
    await writer!.evaluate(() => void (line.left = Infinity));
    const after = await outcomeIn(other!, length);

    // What a returning writer finished can be undone like anything else.
    await sendJob(other!, { action: "rewind", to: last.id });
    await other!.evaluate(async (kept) => {
      for (const message of game.messages.filter(({ id }) => !kept.includes(id))) await message.delete();
    }, posted);
    await whenWritten(other!);
    expect(await outcomeIn(other!, Infinity), `rewound after ${writes} writes`).toEqual(before);
    return { before, after, made };
  };
  const { before, after: done, made } = await attempt(1000);
  expect(done.world).not.toEqual(before.world);
  for (let writes = 0; writes < made; writes++)
    expect((await attempt(writes)).after, `cut after ${writes} of ${made} writes`).toEqual(writes ? done : before);
}

const commandJob = (command: object, creatures: string[], more: object = {}) => ({
  action: "command",
  command,
  creatures,
  nearby: [],
  participants: [],
  speaker: {},
  mode: "public",
  ...more,
});

type Staged = Awaited<ReturnType<typeof stage>>;

async function fighting(gm: Page, { hero, heroToken, goblin, tokens }: Staged) {
  await macroGive(gm, goblin, regenerating);
  await run(gm, damage(10, goblin), { apply: true });
  await muster(gm, [
    [heroToken, 12],
    [tokens[0]!, 9],
  ]);
  await nextTurn(gm);
  await run(gm, { do: "condition", to: [hero], id: "deaf", until: "bearer-end" }, { apply: true });
  return () => gm.evaluate(() => ({ combat: game.combat.id, step: game.combat.system.fight.step }));
}

/** For each kind of job, sets the world up and gives the job. */
const JOBS: Record<string, (gm: Page, staged: Staged) => Promise<() => Promise<object> | object>> = {
  async "a rest, with its card, its healing and its hours"(gm, { hero }) {
    await run(gm, damage(5, hero), { apply: true });
    return () => commandJob({ do: "rest", who: hero, kind: "long" }, [hero]);
  },
  async "an Apply to two creatures under a ward"(gm, { hero, goblins: [first, second] }) {
    await run(gm, { do: "ward", who: hero, to: [first], amount: 3 }, { apply: true });
    const { id } = await run(gm, damage(5, first!, second!));
    return () => ({ action: "apply", keys: [`${id}/${first}`, `${id}/${second}`] });
  },
  async "a nudge with Luck"(gm, { hero, swing }) {
    await macroUpdate(gm, hero, { "system.fortune.luck": 5 });
    const { id } = await run(gm, { ...swing, dice: [15, 7] }, { apply: true });
    return () => ({ action: "revise", card: id, alteration: { do: "nudge", who: hero, die: 1, by: 1 } });
  },
  async "an undo that changes a later card"(gm, { hero, goblin }) {
    const { id } = await run(gm, { do: "ward", who: hero, to: [goblin], amount: 3 }, { apply: true });
    await run(gm, damage(5, goblin), { apply: true });
    return () => ({ action: "undo", step: id });
  },
  async "a rewind"(gm, { hero, goblin }) {
    const { id } = await run(gm, damage(1, goblin), { apply: true });
    await run(gm, damage(5, hero), { apply: true });
    await sendJob(gm, { action: "time", seconds: 60 });
    return () => ({ action: "rewind", to: id });
  },
  async "an edit that adds, changes and deletes items"(gm, { hero, heroId }) {
    await run(gm, damage(1, hero), { apply: true });
    const [sword, chance] = await gm.evaluate((id) => game.actors.get(id).toObject().items, heroId);
    const edits = [
      { path: ["items", "copy000000000000"], to: { ...sword, _id: "copy000000000000" } },
      { path: ["items", sword._id, "name"], to: "Cleaver" },
      { path: ["items", chance._id] },
      { path: ["system", "level"], by: 1 },
    ].map((edit) => ({ ...edit, doc: hero }));
    return () => ({ action: "edit", kind: "item", title: "", edits });
  },
  async "End turn"(gm, staged) {
    const fight = await fighting(gm, staged);
    return async () => ({ action: "turn", ...(await fight()), move: { do: "next" } });
  },
  async Back(gm, staged) {
    const fight = await fighting(gm, staged);
    await nextTurn(gm);
    return async () => ({ action: "back", ...(await fight()) });
  },
  async "the end of a fight"(gm, staged) {
    const fight = await fighting(gm, staged);
    return async () => ({ action: "endFight", ...(await fight()) });
  },
  async "the passing of time"(gm, { hero }) {
    await run(gm, { do: "condition", to: [hero], id: "deaf", duration: { amount: 1 } }, { apply: true });
    return () => ({ action: "time", seconds: 60 });
  },
};

for (const [index, [name, prepare]] of Object.entries(JOBS).entries()) {
  const generation = GENERATIONS[index % 2]!;
  test(`fault: a GM who is cut off during ${name} (v${generation})`, async ({ join, errors }) => {
    const seat = { generation, ...withSettings({ extras: "wards, fortune" }) };
    const writer = await join("gm", seat);
    const job = await prepare(writer, await stage(writer));
    const tabs = [writer, await join("gm", seat)];
    for (const tab of tabs) await wire(tab);
    await cutAfterEachWrite(tabs, job);
    expect(errors.splice(0).filter((error) => !error.includes("The line is cut."))).toEqual([]);
  });
}

test("fault: a GM who is cut off while making an actor", async ({ join, errors }) => {
  const [writer, other] = [await join(), await join()];
  for (const tab of [writer, other]) await wire(tab);
  const actor = { name: "Ox", type: "realmsNpc", system: {}, items: [], effects: [] };
  // Its writes are the entry, the actor, and the mark that the entry is finished.
  for (const writes of [0, 1, 2]) {
    const id = `ox${writes}`.padEnd(16, "0");
    await takeOver(writer);
    await writer.evaluate((count) => void (line.left = count), writes);
    await sendJob(writer, { action: "createActor", id, actor, title: id });
    await takeOver(other);
    await writer.evaluate(() => void (line.left = Infinity));
    const entries = (await historyOf(other)).filter(({ title }) => title === id);
    expect([entries.length, await other.evaluate((one) => game.actors.has(one), id)]).toEqual(
      writes ? [1, true] : [0, false],
    );
    for (const entry of entries) await undo(other, entry.id);
    expect(await other.evaluate((one) => game.actors.has(one), id)).toBe(false);
  }
  expect(errors.splice(0).filter((error) => !error.includes("The line is cut."))).toEqual([]);
});

test("fault: if a module refuses the change to one of several tokens, none is left changed", async ({ join }) => {
  const gm = await join("gm", { latency: 20 });
  const { goblins } = await stage(gm);
  await gm.evaluate((uuid) => Hooks.on("preUpdateActor", (actor) => actor.uuid !== uuid), goblins[0]);
  expect((await run(gm, damage(5, ...goblins), { apply: true })).refused).toMatch(/refused to save/);
  await whenWritten(gm);
  expect([await bodies(gm, ...goblins), await historyOf(gm)]).toEqual([[30, 30, 30], []]);
});

test("fault: a player who is cut off with no GM online, or acts on what a GM left half done", async ({
  join,
  errors,
}) => {
  const gm = await join();
  const { hero, goblin } = await stage(gm);
  const player = await join("player");
  const cutOff = async (page: Page, writes: number, command: object) => {
    await wire(page);
    await page.evaluate((count) => void (line.left = count), writes);
    await expect(run(page, command, { apply: true })).rejects.toThrow("The line is cut.");
  };
  await whenWritten(gm);
  await cutOff(gm, 3, damage(5, goblin, hero));
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  expect((await run(player, damage(1, hero), { apply: true })).refused).toMatch(/cut off while changing Hero/);
  const back = await join();
  await expect.poll(() => bodies(player, goblin, hero)).toEqual([25, 25]);
  await whenWritten(back);
  await back.close();
  await player.waitForFunction(() => !game.users.activeGM);

  await cutOff(player, 1, damage(2, hero));
  await reload(player);
  await expect.poll(() => historyOf(player)).toHaveLength(2);
  await cutOff(player, 3, damage(3, hero));
  await player.close();
  const last = await join();
  await whenWritten(last);
  expect(await bodies(last, hero)).toEqual([20]);
  for (const { id } of await historyOf(last)) await undo(last, id);
  expect(await bodies(last, goblin, hero)).toEqual([30, 30]);
  expect(errors.splice(0).filter((error) => !error.includes("The line is cut."))).toEqual([]);
});
