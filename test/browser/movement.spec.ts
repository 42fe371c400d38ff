import { createActor, expect, openHud, openSheet, placeToken, test, token } from "./table";

declare const game, canvas;

for (const generation of [13, 14] as const) {
  test(`the ruler sets ground, crowds and conditions against the speed (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation, theme: generation === 13 ? "light" : "dark" });
    const actor = await createActor(gm, { name: "Scout", type: "realmsCharacter" });
    const id = await placeToken(gm, actor, 0, 1);
    const board = (await gm.locator("#scene").boundingBox())!;
    const size = await gm.evaluate(() => canvas.grid.size);
    const point = (column: number, row = 1) =>
      gm.mouse.move(board.x + (column + 0.5) * size, board.y + (row + 0.5) * size);
    const expectRuler = async (label: string) => {
      await point(0);
      await gm.mouse.down();
      await point(4);
      await expect(gm.locator("#ruler")).toHaveText(label);
      await point(0);
      await gm.mouse.up();
    };
    const give = (name: string) =>
      gm.evaluate(
        async ([actorId, wanted]) => {
          const entries = await game.packs.get("fourfold.traits").getDocuments();
          const trait = entries.find((one) => one.name === wanted);
          await game.actors.get(actorId).createEmbeddedDocuments("Item", [trait.toObject()]);
        },
        [actor, name],
      );
    await expectRuler("20 / 30 ft");

    await gm.keyboard.down("Shift");
    await point(2, 0);
    await gm.mouse.down();
    await point(4, 3);
    await gm.mouse.up();
    await gm.keyboard.up("Shift");
    await gm.locator(".region").getByLabel("Terrain").selectOption("Forest");
    await expectRuler("35 / 30 ft, too far");
    await give("Terrain Adaptation");
    await expectRuler("20 / 30 ft");
    await placeToken(gm, await createActor(gm, { name: "Friend", type: "realmsCharacter" }), 1, 1);
    await expectRuler("25 / 30 ft");

    const picker = (await openHud(gm, id)).getByLabel("Movement action");
    await expect(picker.locator("option")).toHaveText(["Walk", "Swim", "Crawl", "Climb"]);
    await give("Natural Brachiator");
    await picker.selectOption("Swing");
    await expect.poll(() => gm.evaluate((one) => canvas.tokens.get(one).document.movementAction, id)).toBe("swing");
    await expectRuler("25 / 15 ft, too far");

    await (await openHud(gm, id)).getByRole("button", { name: "Grappled" }).click();
    await expect(token(gm, id).getByAltText("Grappled")).toBeVisible();
    await expectRuler("25 / 0 ft, too far");
    const sheet = await openSheet(gm, id);
    await sheet.getByRole("button", { name: "Speed: 0" }).click();
    await expect(sheet.locator(".sum-reasons:popover-open")).toContainText("Grappled");
  });
}
