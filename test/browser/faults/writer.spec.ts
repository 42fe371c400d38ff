import type { Page } from "@playwright/test";
import { bodies, cardAt, d20s, damage, GENERATIONS, run, stage, statuses } from "../card-helpers";
import { enter } from "../sheet-helpers";
import { cards, caughtUp, expect, loadDice, openHud, placeToken, test } from "../table";
import { combatOfSelected } from "../tracker-helpers";
import { nextTurn, sendJob, whenWritten } from "../writer-helpers";

declare const game, canvas, fromUuid, Hooks, WebSocket;

async function beginFight(gm: Page, ...tokens: string[]) {
  await gm.evaluate((ids) => ids.forEach((id, at) => canvas.tokens.get(id).control({ releaseOthers: !at })), tokens);
  const tracker = await combatOfSelected(gm);
  await loadDice(gm, [
    [12, 12],
    [12, 9],
  ]);
  await tracker.getByText("Roll and begin").click();
  await expect(tracker.locator("[aria-current] > .row")).toContainText("Hero");
}

for (const generation of GENERATIONS) {
  test(`fault 4, automation that runs once per GM; fault 15, turn effects repeated by rewinding (v${generation})`, async ({
    join,
  }) => {
    const gm = await join("gm", { generation });
    await gm.evaluate(() => game.settings.set("fourfold", "extras", "wards"));
    const { hero, heroToken, goblin, tokens, swing } = await stage(gm);
    const [gm2, player] = await Promise.all([join("gm2", { generation }), join("player", { generation })]);
    await Promise.all([run(gm2, damage(2, hero), { apply: true }), run(player, damage(3, hero), { apply: true })]);
    expect(await bodies(gm, hero)).toEqual([25]);

    const mending = { name: "Mending", type: "trait", system: { rules: [{ kind: "regeneration", value: "2" }] } };
    await gm.evaluate(
      async ([uuid, item]) => await (await fromUuid(uuid)).createEmbeddedDocuments("Item", [item]),
      [goblin, mending],
    );
    await run(gm2, damage(10, goblin), { apply: true });
    await beginFight(gm, heroToken, tokens[0]!);
    await nextTurn(await caughtUp(gm2));
    expect(await bodies(gm, goblin)).toEqual([22]);
    await gm2.evaluate(async () => await game.combat.previousTurn());
    await expect(gm.locator("#combat [aria-current] > .row")).toContainText("Hero");
    await gm.evaluate(async () => await game.combat.nextTurn());
    await expect(gm.locator("#combat [aria-current] > .row")).toContainText("Goblin");
    expect(await bodies(gm, goblin)).toEqual([22]);

    const hud = await openHud(player, heroToken);
    for (const shown of [["blind"], []]) {
      await hud.locator("[data-status-id=blind]").click();
      await expect.poll(() => statuses(player, hero)).toEqual(shown);
    }
    await gm.evaluate(() => game.settings.set("fourfold", "autoApply", true));
    await Promise.all([gm.close(), gm2.close()]);
    await player.waitForFunction(() => !game.users.activeGM);
    await enter(hud.locator("[name=bar1]"), "-5");
    await expect.poll(() => bodies(player, hero)).toEqual([20]);
    await loadDice(player, d20s(15, 15));
    expect((await run(player, swing, { apply: true })).refused).toMatch(/needs a GM/);
    expect(await bodies(player, goblin)).toEqual([22]);
  });

  test(`fault: a GM who disconnects while applying to ten targets (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { base, goblins } = await stage(gm);
    for (let column = 0; column < 7; column++) {
      const token = await placeToken(gm, base.slice(6), column, 2);
      goblins.push(await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, token));
    }
    const { id } = await run(gm, damage(31, ...goblins));
    await whenWritten(gm);
    const updated = await gm.evaluateHandle(() => {
      const actors: unknown[] = [];
      Hooks.on("updateActor", (actor) => actors.push(actor));
      const { send } = WebSocket.prototype;
      // After the entry and four targets, nothing that this page sends arrives.
      let left = 5;
      WebSocket.prototype.send = function (text) {
        if (left-- > 0) send.call(this, text);
      };
      return actors;
    });
    await cardAt(gm, id).getByRole("button", { name: "Apply all" }).click();
    await gm.waitForFunction((actors) => actors.length === 4, updated);
    await gm.close();

    const player = await join("player", { generation });
    expect(await bodies(player, ...goblins)).toEqual(goblins.map((_, index) => (index < 4 ? -1 : 30)));
    const next = await join("gm2", { generation });
    await expect.poll(() => bodies(next, ...goblins)).toEqual(goblins.map(() => -1));
    for (const goblin of goblins) await expect.poll(() => statuses(next, goblin)).toEqual(["dead"]);
    await cardAt(next, id).getByRole("button", { name: "Undo all" }).click();
    await expect.poll(() => bodies(next, ...goblins)).toEqual(goblins.map(() => 30));
  });

  test(`fault: a player who asks the GM's client for more than their rights (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { hero, heroToken, goblin, tokens, bite } = await stage(gm);
    const pending = (await run(gm, damage(5, goblin))).id;
    const applied = (await run(gm, damage(3, goblin), { apply: true })).id;
    const bitten = (await run(gm, bite, { apply: true })).id;
    const secret = (await run(gm, damage(2, hero), { apply: true, mode: "gm" })).id;
    await beginFight(gm, heroToken, tokens[0]!);
    const player = await join("player", { generation });
    await expect(cards(player)).not.toHaveCount(0);
    const everything = () =>
      gm.evaluate(() =>
        JSON.stringify([
          game.actors.contents,
          game.scenes.contents,
          game.messages.contents,
          game.combats.contents,
          game.journal.contents,
          game.time.worldTime,
        ]),
      );
    await whenWritten(gm);
    const before = await everything();
    const combat = await gm.evaluate(() => ({
      action: "turn",
      combat: game.combat.id,
      step: game.combat.system.fight.step,
    }));
    const row = (action, card, subject) => ({ action, step: card, keys: [`${card}/${subject}`] });
    const context = { creatures: [hero, goblin], nearby: [], participants: [], speaker: {} };
    const perform = (command) => ({ action: "command", command, ...context });
    const revise = (more) => ({ action: "revise", card: bitten, ...more });
    const edit = (doc, ...path) => ({ action: "edit", kind: "edit", title: "", edits: [{ doc, path, to: 3 }] });
    const refusals = [
      ["refusal.notOwner", row("apply", pending, goblin)],
      ["history.askGm", { ...row("undo", applied, goblin), anyway: true }],
      ["history.askGm", { ...row("undo", bitten, hero), withLater: true }],
      ["refusal.noCard", row("undo", secret, hero)],
      ["refusal.failed", row("erase", bitten, hero)],
      ["refusal.notOwner", perform(damage(9, goblin))],
      ["refusal.notOwner", perform({ do: "condition", to: [hero, goblin], id: "prone" })],
      ["refusal.gmOnly", perform({ do: "heal", to: [hero], amount: 9, anyway: true })],
      ["time.gmOnly", perform({ do: "wait", to: [hero], hours: 8 })],
      ["refusal.gmOnly", revise({ override: { row: hero, to: { success: false } } })],
      ["refusal.gmOnly", revise({ targets: { ids: [goblin], like: hero } })],
      ["refusal.gmOnly", revise({ faces: [1] })],
      ["refusal.offerTaken", revise({ amends: { modifier: -20 } })],
      ["refusal.notOwner", revise({ alteration: { do: "reroll", who: goblin, die: 0 } })],
      ["refusal.notOwner", edit(goblin, "system", "level")],
      ["refusal.notOwner", edit(`Combat.${combat.combat}`, "system", "fight", "now")],
      ["refusal.failed", edit(hero, "ownership", "default")],
      ["refusal.gmOnly", { action: "rewind", to: pending }],
      ["time.gmOnly", { action: "time", seconds: 60 }],
      ["refusal.gmOnly", { ...combat, action: "endFight" }],
      ["turns.refusal.notYours", { ...combat, action: "back" }],
      ["turns.refusal.notYours", { ...combat, move: { do: "next", ticks: 99 } }],
    ];
    for (const [refusal, job] of refusals) expect.soft(await sendJob(player, job), JSON.stringify(job)).toBe(refusal);
    expect(await everything()).toBe(before);
    expect(await sendJob(player, edit(hero, "system", "level"))).toBeUndefined();
  });
}
