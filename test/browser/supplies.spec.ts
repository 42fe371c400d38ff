import type { Page } from "@playwright/test";
import { bodies, d20s, run, stage, statuses } from "./card-helpers";
import { show, showTab } from "./sheet-helpers";
import {
  button,
  cards,
  caughtUp,
  closeWindow,
  createActor,
  expect,
  lastCard,
  loadDice,
  openTab,
  placeToken,
  targetToken,
  test,
} from "./table";
import { goodsOf } from "./treasure-helpers";
import { macroGive, muster, nextTurn } from "./writer-helpers";

declare const game, canvas;

/** Gives an actor these many of each compendium entry, by name. */
async function stock(gm: Page, gameId: string, actorId: string, counts: Record<string, number>) {
  for (const item of await goodsOf(gm, gameId, counts)) await macroGive(gm, `Actor.${actorId}`, item);
}

for (const [id, pool, weapon, generation] of [
  ["realms", "body", "Javelin", 13],
  ["defined", "hp", "Javelin", 14],
  ["vorrengarde", "hp", "Dagger", 13],
  ["affinity", "hp", "Dagger", 14],
] as const)
  test(`in ${id}, potions, rations, torches and thrown weapons get used up`, async ({ join }) => {
    test.slow();
    const gm = await join("gm", { game: id, generation });
    const hurt = { type: `${id}Character`, system: { pools: { [pool]: { max: 60, value: 5 } } } };
    const hero = await createActor(gm, { ...hurt, name: "Hero" }, "player");
    const friend = await createActor(gm, { ...hurt, name: "Friend" }, "player2");
    const foe = await createActor(gm, { ...hurt, name: "Foe", type: `${id}Npc` });
    await stock(gm, id, hero, { "Healing Potion": 2, Rations: 1, Torch: 1, [weapon]: 1 });
    const tokens = [
      await placeToken(gm, hero, 0, 0),
      await placeToken(gm, friend, 1, 0),
      await placeToken(gm, foe, 0, 1),
    ];
    const health = (actor: string) =>
      gm.evaluate(([one, key]) => game.actors.get(one).system.pools[key!].value, [actor, pool]);
    const light = () => gm.evaluate((one) => canvas.scene.tokens.get(one).light.dim, tokens[0]);

    const player = await join("player", { game: id, generation, theme: generation === 14 ? "dark" : "light" });
    const sheet = await show(player, hero);
    const left = (name: string) => sheet.locator(".item", { hasText: name }).getByLabel("Quantity");
    await showTab(sheet, "gear");
    await button(sheet, "Drink: Healing Potion").dblclick();
    await expect.poll(() => health(hero)).toBeGreaterThan(5);
    await expect(left("Healing Potion")).toHaveValue("1");
    await expect(cards(gm)).toHaveCount(1);
    await button(lastCard(gm), "Undo all").click();
    await expect(left("Healing Potion")).toHaveValue("2");
    expect(await health(hero)).toBe(5);

    await button(sheet, "Eat: Rations").click();
    await expect(left("Rations")).toHaveValue("0");
    await button(sheet, "Light: Torch").click();
    await expect.poll(light).toBe(40);
    await gm.evaluate(() => game.time.advance(1200));
    await expect(sheet).toContainText("Lit, with 40 minutes left.");

    // With a foe targeted, the potion still goes to its user.
    await targetToken(player, tokens[2]!);
    await showTab(sheet, "actions");
    await button(sheet, /^Healing Potion/).click();
    await expect.poll(() => health(hero)).toBeGreaterThan(5);
    await closeWindow(sheet);

    await muster(
      gm,
      tokens.map((one, index) => [one, 20 - index]),
    );
    await nextTurn(gm);
    const tracker = await openTab(player, "combat");
    const deed = (name: string | RegExp) => tracker.locator(".deeds button:not([data-asks])", { hasText: name });
    await tracker.getByText("More actions").click();
    await targetToken(player, tokens[1]!);
    await deed("Healing Potion").click();
    await expect(deed("Healing Potion")).toHaveCount(0);
    await button(lastCard(gm), "Apply").click();
    await expect.poll(() => health(friend)).toBeGreaterThan(5);

    await targetToken(player, tokens[2]!);
    const hurl = deed(weapon === "Dagger" ? /Dagger.*throw/is : weapon).last();
    await hurl.click();
    await expect(deed(weapon)).toHaveText([/Pick up/]);
    await deed("Pick up").click();
    await expect(deed("Pick up")).toHaveCount(0);
    await expect(hurl).toBeVisible();

    await deed("Put out: Torch").click();
    await expect.poll(light).toBe(0);
    await deed("Light: Torch").click();
    await expect.poll(light).toBe(40);
    await gm.evaluate(() => game.time.advance(2400));
    await expect.poll(light).toBe(0);
    await expect(deed("Torch")).toHaveCount(0);
  });

test("in Realms, a player grapples and makes sneak attacks from the sheet, the dialog and the card", async ({
  join,
}) => {
  test.slow();
  const gm = await join();
  const { heroId, goblin, tokens } = await stage(gm);
  const player = await join("player");
  const sheet = await show(player, heroId);
  const asking = player.locator(".roll-dialog");
  await targetToken(player, tokens[0]!);

  await button(sheet, /^Grapple/).click();
  await asking.getByLabel("Wet or icy ground").check();
  await loadDice(player, [
    [12, 12],
    [12, 1],
  ]);
  await button(asking, /^Roll/).click();
  await button(lastCard(gm), "Apply").click();
  await expect(sheet).toContainText("Holding Goblin");
  await expect(button(lastCard(player), "Let go")).toBeVisible();
  await expect(button(lastCard(player), "Escape")).toHaveCount(0);
  await expect.poll(() => statuses(gm, goblin)).toEqual(["grappled"]);
  await loadDice(gm, [
    [12, 12],
    [12, 1],
  ]);
  await button(lastCard(gm), "Escape").click({ modifiers: ["Shift"] });
  await expect(cards(gm)).toHaveCount(2);
  await button(lastCard(gm), /^Apply/).click();
  await expect(sheet).not.toContainText("Holding Goblin");
  await expect.poll(() => statuses(gm, goblin)).toEqual([]);

  const diceRolled = () => gm.evaluate(() => game.messages.contents.at(-1).system.card.outcome.rows[0].dice.length);
  await button(sheet, /^Sword/).click();
  await asking.getByLabel("Sneak attack").check();
  await loadDice(player, d20s(15, 2, 2, 2));
  await button(asking, /^(Roll|Attack)/).click();
  await expect(cards(gm)).toHaveCount(3);
  expect(await diceRolled()).toBe(4);
  await button(lastCard(gm), "Apply").click();
  await expect.poll(() => bodies(gm, goblin)).toEqual([24]);

  await run(gm, { do: "condition", to: [goblin], id: "surprised" }, { apply: true });
  await loadDice(await caughtUp(player), d20s(15, 2, 2, 15));
  await button(sheet, /^Sword/).click({ modifiers: ["Shift"] });
  await button(lastCard(player), "Sneak attack").click();
  await expect.poll(diceRolled).toBe(4);
  await expect(button(lastCard(player), "Sneak attack")).toHaveCount(0);
});
