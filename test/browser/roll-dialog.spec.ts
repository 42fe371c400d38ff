import { button, expectAccessible, opens } from "./access-helpers";
import { d20s, openMenu, run, stage } from "./card-helpers";
import { show } from "./sheet-helpers";
import {
  createActor,
  dialog,
  expect,
  lastCard,
  loadDice,
  openSheet,
  openTab,
  placeToken,
  targetToken,
  test,
} from "./table";
import { macroDelete, macroGive, undo } from "./writer-helpers";

declare const game;

const give = (page, actor: string, items: object[]) =>
  page.evaluate(
    async ([id, all]) => (await game.actors.get(id).createEmbeddedDocuments("Item", all)).length,
    [actor, items],
  );
const fromPack = (page, pack: string, name: string) =>
  page.evaluate(
    async ([from, wanted]) => (await game.packs.get(from).getDocuments()).find((one) => one.name === wanted).toObject(),
    [`fourfold.${pack}`, name],
  );

test("a dialog has buttons for advantage and the ticks that matter, and Enter rolls", async ({ join }) => {
  const gm = await join("gm");
  const { heroId, tokens } = await stage(gm);
  const rules = [["lockpick"], ["backstab"], ["light:dark", "moonlit"], ["rain"]].map((tags) => ({
    kind: "modifier",
    value: "2",
    if: tags,
  }));
  await give(gm, heroId, [{ name: "Knack", type: "trait", system: { rules } }]);
  for (const id of tokens) await targetToken(gm, id, { add: true });
  const asking = await opens(button(await show(gm, heroId), /^Sword/));
  const [odds, ticks] = [asking.locator(".odds"), asking.locator(".situation label")];
  await expect(asking.locator(".headline")).toContainText("Goblin ×3");
  await expect(ticks).toHaveText(["Backstab", "Rain", "Sneak attack"]);

  const plain = (await odds.textContent())!;
  await button(asking, /^\W*Disadvantage/).click();
  await expect(odds).not.toHaveText(plain);
  await button(asking, /^\W*Advantage/).click();
  await expect(asking.locator("[aria-pressed=true]")).toHaveText("Advantage");
  await button(asking, /^\W*Advantage/).press("Enter");
  await expect(odds).toHaveText(plain);

  await asking.getByLabel("Backstab").check();
  await asking.getByText("More options").click();
  await asking.getByLabel("Light").selectOption("dark");
  await expect(ticks).toHaveText(["Backstab", "Moonlit", "Rain", "Sneak attack"]);
  await asking.getByLabel("Other tags").fill("windy");
  await button(asking, /^\W*Advantage/).click();
  await loadDice(gm, d20s(15, 15, 15, 15));
  await gm.keyboard.press("Enter");
  await expect(lastCard(gm).locator(".row")).toHaveCount(3);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.card.command)).toMatchObject({
    advantage: true,
    disadvantage: false,
    light: "dark",
    tags: ["backstab", "windy"],
  });
});

test("a power's dialog, a card's menu, the shop, the self-check and Do it anyway are accessible", async ({ join }) => {
  const gm = await join("gm");
  const { heroId, tokens, swing } = await stage(gm);
  await give(gm, heroId, [{ name: "Zap", type: "trait", system: { rules: [{ kind: "power", damage: "2d6" }] } }]);
  await targetToken(gm, tokens[0]!);
  const sheet = await show(gm, heroId);
  await expect(button(await opens(button(sheet, /^Zap/)), "Use")).toBeFocused();
  await sheet.locator("nav [data-tab=gear]").press("Enter");
  const shop = await opens(button(sheet, "Buy gear"));
  await shop.getByRole("searchbox").fill("plate");
  await opens(button(shop, "Buy: Plate Mail"));
  await expect(button(dialog(gm), "Do it anyway")).toBeVisible();
  await opens(button(await openTab(gm, "settings"), /check/i));
  await expectAccessible(gm, ".roll-dialog, .shop, .prompt, .self-check");

  await openTab(gm, "chat");
  await run(gm, { ...swing, dice: [15, 15], overrides: { [swing.to[0]!]: { scale: "half" } } });
  await openMenu(lastCard(gm));
  await expectAccessible(gm, ".card .menu");
});

test("the dialog of an area spell is accessible", async ({ join }) => {
  const gm = await join("gm", { game: "defined" });
  const system = { level: 6, stats: { intelligence: 16 }, slots: [3, 3, 3] };
  const items = [await fromPack(gm, "defined", "Fire Burst")];
  const mage = await createActor(gm, { name: "Mage", type: "definedCharacter", system, items });
  await placeToken(gm, mage, 0, 0);
  const sheet = await show(gm, mage);
  await button(sheet, /^Fire Burst/).press("Enter");
  await expect(gm.locator(".aiming output")).toBeVisible();
  await opens(gm.locator(".aiming"));
  await expect(button(gm.locator(".roll-dialog"), "Cast")).toBeFocused();
  await expectAccessible(gm, ".roll-dialog");
});

test("an open dialog's odds follow a condition, an item, an undo and the loss of its roller", async ({ join }) => {
  const gm = await join("gm");
  const { hero, heroToken, goblin, tokens } = await stage(gm);
  await targetToken(gm, heroToken);
  const asking = await opens(button(await openSheet(gm, tokens[0]!), /^Fang/));
  const odds = asking.locator(".odds");
  const plain = (await odds.textContent())!;

  const { id } = await run(gm, { do: "condition", to: [goblin], id: "blind" }, { apply: true });
  await expect(odds).not.toHaveText(plain);
  await undo(gm, id);
  await expect(odds).toHaveText(plain);
  await macroGive(gm, hero, { name: "Guard", type: "trait", system: { rules: [{ kind: "defense", value: "5" }] } });
  await expect(odds).not.toHaveText(plain);
  await macroDelete(gm, await gm.evaluate((one) => game.scenes.active.tokens.get(one).uuid, tokens[0]));
  await expect(asking.locator(".problem")).toBeVisible();
});
