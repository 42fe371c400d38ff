import { d20s, run } from "./card-helpers";
import {
  createActor,
  dragFromPack,
  expect,
  lastCard,
  loadDice,
  openSheet,
  placeToken,
  targetToken,
  test,
  token,
  closeWindow,
} from "./table";

declare const game;

test("a halfling's longspear misses a far corner, confirms a threat, and gives a Blow of Mercy", async ({ join }) => {
  const gm = await join("gm", { game: "defined" });
  const system = { size: "small", stats: { strength: 16 } };
  const hero = await createActor(gm, { name: "Hero", type: "definedCharacter", system });
  const foe = { reductions: ["5/silver"], pools: { hp: { max: 60 } } };
  const wolf = await createActor(gm, { name: "Wolf", type: "definedNpc", system: foe });
  await placeToken(gm, hero, 0, 0);
  await placeToken(gm, wolf, 2, 2, { name: "Far" });
  await placeToken(gm, wolf, 2, 1, { actorLink: true });
  const hp = () => gm.evaluate((id) => game.actors.get(id).system.pools.hp.value, wolf);
  for (const id of ["exposed", "partial-concealment"])
    await run(gm, { do: "condition", to: [`Actor.${wolf}`], id }, { apply: true });
  await dragFromPack(gm, "fourfold.defined", "Longspear", token(gm, "Hero"));
  await targetToken(gm, "Far");
  const sheet = await openSheet(gm, "Hero");
  const spear = sheet.locator(".attacks").getByRole("button", { name: "Longspear +3, 1d8+4" });
  await spear.click();
  const dialog = gm.locator(".roll-dialog");
  await expect(dialog).toContainText("far corner");
  await closeWindow(dialog);
  await closeWindow(sheet);

  await targetToken(gm, "Wolf");
  await (await openSheet(gm, "Hero")).locator(".attacks").getByRole("button", { name: "Longspear +3" }).click();
  await expect(dialog.locator(".headline")).toContainText("56%");
  await loadDice(gm, [...d20s(12), [100, 77], ...d20s(9), [8, 5]]);
  await gm.getByRole("button", { name: "Roll", exact: true }).click();
  await expect(lastCard(gm)).toContainText("Critical hit");
  await lastCard(gm).getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(hp).toBe(38);

  await sheet.getByRole("button", { name: "Blow of Mercy" }).click();
  await expect(lastCard(gm)).toContainText("Down to 0 HP");
  await lastCard(gm).getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(hp).toBe(0);
  await lastCard(gm).getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(hp).toBe(38);
});
