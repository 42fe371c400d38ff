import { bodies, cardAt, d20s, damage, GENERATIONS, run, stage, statuses } from "./card-helpers";
import { enter } from "./sheet-helpers";
import { expect, loadDice, openHud, test } from "./table";

declare const game, canvas;

for (const generation of GENERATIONS) {
  test(`one writer with two GMs, one and none, on v${generation}`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { hero, heroToken, base, goblin, goblins, tokens, swing } = await stage(gm);
    const [gm2, player] = await Promise.all([join("gm2", { generation }), join("player", { generation })]);
    await Promise.all([run(gm2, damage(2, hero), { apply: true }), run(player, damage(3, hero), { apply: true })]);
    expect(await bodies(gm, hero)).toEqual([25]);

    const { id } = await run(gm2, damage(50, goblin), { apply: true });
    expect(await bodies(gm, ...goblins.slice(1), base)).toEqual([30, 30, 30]);
    await expect.poll(() => statuses(gm, goblin)).not.toEqual([]);
    await gm.evaluate((at) => canvas.scene.tokens.get(at).actor.update({ "system.stats.logic": 3 }), tokens[0]);
    expect((await run(player, { do: "undo", step: id })).refused).toMatch(/do not own/);
    await run(gm, { do: "undo", step: id });
    expect((await run(gm2, { do: "undo", step: id })).refused).toBeTruthy();
    expect(await bodies(gm, ...goblins, base)).toEqual([30, 30, 30, 30]);
    await expect.poll(() => statuses(gm, goblin)).toEqual([]);
    expect(await gm.evaluate((at) => canvas.scene.tokens.get(at).actor.toObject().system.stats.logic, tokens[0])).toBe(
      3,
    );
    await gm.evaluate((at) => canvas.scene.tokens.get(at).delete(), tokens[0]);
    await expect(cardAt(gm, id)).toContainText("Its token or actor is gone");

    const hud = await openHud(player, heroToken);
    for (const shown of [["blind"], []]) {
      await hud.locator("[data-status-id=blind]").click();
      await expect.poll(() => statuses(player, hero)).toEqual(shown);
    }
    await Promise.all([gm.close(), gm2.close()]);
    await player.waitForFunction(() => !game.users.activeGM);
    await enter(hud.locator("[name=bar1]"), "-26");
    await expect.poll(() => bodies(player, hero)).toEqual([-1]);
    await run(player, { do: "heal", to: [hero], amount: 9 }, { apply: true });
    await loadDice(player, d20s(15, 15));
    expect((await run(player, damage(1, goblins[1]!), { apply: true })).refused).toMatch(/do not own|needs a GM/);
    expect((await run(player, swing)).refused).toMatch(/no longer in this world/);
  });
}
