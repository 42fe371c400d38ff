import { createActor, expect, placeToken, test } from "./table";

declare const canvas;

test("a token's senses and ruler follow a scene into metres", async ({ join }) => {
  const gm = await join("gm");
  const eyes = {
    name: "Eyes",
    type: "trait",
    system: { rules: [{ kind: "sense", sense: "darkvision", range: "60", pierces: ["dark"] }] },
  };
  const id = await placeToken(
    gm,
    await createActor(gm, { name: "Scout", type: "realmsCharacter", items: [eyes] }),
    0,
    1,
  );
  const range = () => gm.evaluate((placed) => canvas.scene.tokens.get(placed)._source.sight.range, id);
  await expect.poll(range).toBe(60);
  await gm.evaluate(() => canvas.scene.update({ "grid.distance": 1.5, "grid.units": "m" }).then(() => {}));
  await expect.poll(range).toBe(18);

  const board = (await gm.locator("#scene").boundingBox())!;
  const size = await gm.evaluate(() => canvas.grid.size);
  await gm.mouse.move(board.x + 0.5 * size, board.y + 1.5 * size);
  await gm.mouse.down();
  await gm.mouse.move(board.x + 4.5 * size, board.y + 1.5 * size);
  await expect(gm.locator("#ruler")).toHaveText("6 / 9 m");
});
