import type { Page } from "@playwright/test";
import { bodies, cardAt, d20s, damage, GENERATIONS, run, stage } from "../card-helpers";
import { cards, expect, loadDice, notifications, test } from "../table";
import { historyOf, sendJob, whenWritten, withSettings } from "../writer-helpers";

declare const game, Hooks;

const clock = (page: Page) => page.evaluate(() => game.time.worldTime);

test("fault: one save pressed by the GM and the player together, and one job sent twice", async ({ join }) => {
  const gm = await join("gm", { latency: 50, ...withSettings({ autoApply: true }) });
  const { hero, goblin, bite } = await stage(gm);
  const player = await join("player", { latency: 50 });
  const { id } = await run(gm, bite);
  for (const page of [gm, player]) await loadDice(page, d20s(2));
  const offers = [gm, player].map((page) => cardAt(page, id).locator(".offer"));
  for (const offer of offers) await offer.waitFor();
  await Promise.all(offers.map((offer) => offer.dispatchEvent("click", { shiftKey: true })));
  await expect.poll(async () => (await notifications(gm).count()) + (await notifications(player).count())).toBe(1);
  await whenWritten(gm);
  await expect(cards(gm)).toHaveCount(2);

  const context = { creatures: [hero, goblin], nearby: [], participants: [], speaker: {} };
  const job = { action: "command", command: damage(10, hero), mode: "public", apply: true, ...context };
  for (const _time of [1, 2]) expect(await sendJob(player, job, "sentTwice0000000")).toBeUndefined();
  expect(await bodies(gm, hero)).toEqual([18]);
  await expect(cards(gm)).toHaveCount(3);
});

for (const generation of GENERATIONS) {
  test(`fault: one GM in two tabs, and the writing tab closes (v${generation})`, async ({ join }) => {
    const first = await join("gm", { generation });
    const { hero } = await stage(first);
    const second = await join("gm", { generation });
    const player = await join("player", { generation });
    await run(player, { do: "rest", who: hero, kind: "long" });
    await whenWritten(player);
    expect([await clock(first), (await historyOf(first)).length]).toEqual([8 * 3600, 1]);
    await Promise.all([first, second, player].map((page) => run(page, damage(1, hero), { apply: true })));
    expect(await bodies(player, hero)).toEqual([27]);

    // The first tab takes over while the second waits for its 3D dice, and finishes that entry itself.
    const dice = await second.evaluateHandle(() => {
      const { promise, resolve } = Promise.withResolvers();
      game.dice3d = { waitFor3DAnimationByMessageID: () => promise };
      return { land: resolve };
    });
    await loadDice(second, [[6, 5]]);
    const rolled = run(second, { do: "damage", to: [hero], parts: [{ amount: "1d6" }] }, { apply: true });
    await expect(cards(first)).toHaveCount(5);
    await first.evaluate(() => window.dispatchEvent(new Event("focus")));
    await expect.poll(() => bodies(player, hero)).toEqual([22]);
    await dice.evaluate(({ land }) => land(true));
    await rolled;
    expect(await bodies(second, hero)).toEqual([22]);

    await first.close();
    await run(player, damage(2, hero), { apply: true });
    expect(await bodies(second, hero)).toEqual([20]);
    expect(await historyOf(second)).toHaveLength(6);
  });

  test(`fault: two GMs, of whom the first returns while the second is writing (v${generation})`, async ({ join }) => {
    const second = await join("gm2", { generation });
    const { hero } = await stage(second);
    await run(second, damage(1, hero), { apply: true });
    // The second has worked its entry out, and saves it only after the first has taken that number.
    const held = await second.evaluateHandle(() => {
      const [sent, { send }] = [[] as (() => void)[], WebSocket.prototype];
      Hooks.once("preCreateJournalEntryPage", () => {
        WebSocket.prototype.send = function (text) {
          sent.push(() => send.call(this, text));
        };
      });
      return { sent, release: () => ((WebSocket.prototype.send = send), sent.forEach((one) => one())) };
    });
    const late = run(second, damage(2, hero), { apply: true });
    await second.waitForFunction(({ sent }) => sent.length, held);
    const first = await join("gm", { generation });
    await run(first, damage(4, hero), { apply: true });
    await held.evaluate(({ release }) => release());
    expect((await late).refused).toBeUndefined();
    expect(await bodies(second, hero)).toEqual([23]);

    await run(second, { do: "undo", step: (await late).id });
    expect(await bodies(first, hero)).toEqual([25]);
    await first.close();
    await second.waitForFunction(() => game.user.isActiveGM);
    await run(second, damage(5, hero), { apply: true });
    expect(await bodies(second, hero)).toEqual([20]);
  });
}

test("fault: a module that cancels one write of an entry", async ({ join }) => {
  const gm = await join();
  const { hero, goblin } = await stage(gm);
  await gm.evaluate(() => void Hooks.on("preUpdateActor", ({ name }) => name !== "Hero"));
  expect((await run(gm, damage(5, goblin, hero), { apply: true })).refused).toMatch(/refused to save/);
  expect(await bodies(gm, goblin, hero)).toEqual([30, 30]);
  expect(await historyOf(gm)).toEqual([]);
  await expect(cards(gm)).toHaveCount(0);
});
