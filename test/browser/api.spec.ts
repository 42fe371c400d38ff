import { bodies, cardAt, d20s, damage, GENERATIONS, run, stage } from "./card-helpers";
import { expect, loadDice, test } from "./table";

declare const game, Hooks;

for (const generation of GENERATIONS) {
  test(`the API, its hooks and a player's reroll, on v${generation}`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { goblin, goblins, swing } = await stage(gm);
    const player = await join("player", { generation });
    const heard = await gm.evaluateHandle(() => {
      const names: string[] = [];
      for (const name of ["preResolve", "resolved", "preApply", "applied"])
        Hooks.on(`fourfold.${name}`, () => void names.push(name));
      return names;
    });
    const { id } = await run(gm, { ...swing, dice: [1, 15] }, { apply: true });
    expect(await heard.jsonValue()).toEqual(["preResolve", "resolved", "preApply", "applied"]);
    await expect(cardAt(player, id)).toContainText("The GM gave these dice");
    expect(await bodies(gm, goblin)).toEqual([26]);
    expect((await run(gm, { do: "reroll", who: swing.who, step: id, die: 0, dice: [15] })).result.hits).toBe(2);
    expect(await bodies(gm, goblin)).toEqual([25]);
    await run(gm, { do: "undo", step: id });
    await expect(run(gm, { ...swing, dice: [15, 15, 15] })).rejects.toThrow(/dice/);
    expect((await run(player, { ...swing, dice: [20, 20] })).refused).toBe("Only the GM can do that.");
    await gm.evaluate(() => Hooks.once("fourfold.preResolve", () => false));
    expect((await run(gm, damage(1, goblin))).refused).toBe("A hook called it off.");
    await gm.evaluate(() => Hooks.once("fourfold.preApply", () => false));
    await run(gm, damage(1, goblin), { apply: true });
    expect(await bodies(gm, goblin)).toEqual([30]);

    const applied = async () => {
      await loadDice(player, d20s(1, 15, 15));
      const card = (await run(player, swing)).id;
      await cardAt(gm, card).getByRole("button", { name: "Apply", exact: true }).click();
      await expect(cardAt(player, card)).toContainText("Applied");
      return card;
    };
    const edited = await applied();
    await player.evaluate((card) => {
      const message = game.messages.get(card);
      const stored = JSON.parse(message.system.json);
      stored.command.overrides = { [stored.command.to[0]]: { scale: "double" } };
      return message.update({ "system.json": JSON.stringify(stored) });
    }, edited);
    expect((await run(player, { do: "reroll", who: swing.who, step: edited, die: 0 })).refused).toMatch(
      /was changed after/,
    );
    expect(await bodies(gm, goblin)).toEqual([26]);

    swing.to = [goblins[1]];
    const honest = await applied();
    await expect(cardAt(player, edited).locator(".offer")).toHaveCount(0);
    await cardAt(player, honest).locator(".offer").click();
    await expect.poll(() => bodies(gm, goblins[1]!)).toEqual([25]);
    await expect(cardAt(player, honest).locator(".offer")).toHaveCount(0);
  });
}
