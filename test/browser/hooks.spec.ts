import type { Page } from "@playwright/test";
import { bodies, cardAt, d20s, damage, run, stage } from "./card-helpers";
import { expect, loadDice, test } from "./table";
import { muster, nextTurn, undo, whenWritten, withSettings } from "./writer-helpers";

declare const game, Hooks;

const OURS = ["preResolve", "resolved", "preApply", "applied", "timeEvent"].map((name) => `fourfold.${name}`);

/** Gives a function that returns the documented hooks which this page has heard since it was last called. */
async function listen(page: Page) {
  const heard = await page.evaluateHandle((ours) => {
    const all: { hook: string; args: { moment?: string; seconds?: number }[] }[] = [];
    for (const hook of [...ours, "combatStart", "combatTurn", "combatRound", "combatTurnChange"])
      Hooks.on(hook, (...args) => {
        all.push({ hook: hook.replace("fourfold.", ""), args: args.map((one) => one?.uuid ?? structuredClone(one)) });
      });
    return all;
  }, OURS);
  return async () => (await whenWritten(page), heard.evaluate((all) => all.splice(0)));
}

const names = (heard: { hook: string }[]) => heard.map(({ hook }) => hook);

test("each documented hook runs where and when the manual says, with its arguments", async ({ join }) => {
  const gm = await join("gm", withSettings({ order: "individual" }));
  const { hero, heroToken, goblin, tokens, swing } = await stage(gm);
  const player = await join("player");
  const [onGm, onPlayer] = [await listen(gm), await listen(player)];

  await loadDice(player, d20s(1, 15, 15));
  const { id } = await run(player, swing);
  expect(await onPlayer()).toMatchObject([
    { hook: "preResolve", args: [swing] },
    { hook: "resolved", args: [{ result: { hits: 1 } }, swing] },
  ]);
  expect(await onGm()).toEqual([]);
  await cardAt(gm, id).getByRole("button", { name: "Apply", exact: true }).click();
  await expect(cardAt(gm, id)).toContainText("Undo");
  const key = `${id}/${goblin}`;
  const patch = { doc: goblin, path: ["system", "pools", "body", "value"], from: null, to: 26 };
  expect(await onGm()).toMatchObject([
    { hook: "preApply", args: [{ key, subject: goblin, changes: [{ kind: "damage" }, { counter: "pain" }] }, goblin] },
    { hook: "applied", args: [{ key, patches: [patch, { to: 1 }], report: { figures: [{ total: 4 }] } }, goblin] },
  ]);
  await run(player, { do: "reroll", who: hero, step: id, die: 0 });
  expect(names(await onPlayer())).toEqual(["preResolve"]);
  expect(new Set(names(await onGm()))).toEqual(new Set(["resolved", "preApply", "applied"]));

  // What a hook made of a row is kept when an earlier card is undone.
  await gm.evaluate(() => Hooks.once("fourfold.preApply", ({ changes }) => void changes.push(changes[0])));
  await run(gm, damage(3, goblin), { apply: true });
  expect(await bodies(gm, goblin)).toEqual([19]);
  await onGm();
  await undo(gm, id);
  expect([names(await onGm()), await bodies(gm, goblin)]).toEqual([["preResolve"], [24]]);

  await muster(gm, [
    [heroToken, 20],
    [tokens[0]!, 5],
  ]);
  const combat = await gm.evaluate(() => game.combat.uuid);
  let passed = 0;
  for (const [page, hook, events] of [
    [gm, "combatStart", ["start"]],
    [player, "combatTurn", ["end", "start"]],
    [gm, "combatRound", ["end", "start"]],
  ] as const) {
    await nextTurn(page);
    const heard = await onGm();
    expect([...new Set(names(heard))]).toEqual([hook, "combatTurnChange", "timeEvent"]);
    const timeEvents = heard.slice(2).map(({ args: [event, fight] }) => ({ ...event, fight }));
    expect(timeEvents.filter(({ moment }) => moment)).toMatchObject(
      events.map((moment) => ({ moment, fight: combat })),
    );
    passed += timeEvents.reduce((total, { seconds = 0 }) => total + seconds, 0);
    expect(passed).toBe(await gm.evaluate(() => game.time.worldTime));
    expect(names(await onPlayer())).toEqual(["combatTurnChange"]);
  }
});
