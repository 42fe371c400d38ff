import AxeBuilder from "@axe-core/playwright";
import { d20s, damage, run } from "./card-helpers";
import { openParty } from "./party-helpers";
import { MARKUP } from "./sheet-helpers";
import { createActor, expect, loadDice, notifications, openTab, placeToken, targetToken, test } from "./table";

declare const game, canvas;

const eyes = {
  name: "Eyes",
  type: "trait",
  system: { uses: "2", rules: [{ kind: "sense", sense: "darkvision", range: "60" }] },
};

async function gather(gm) {
  const hero = (name, items: object[] = []) => ({
    name,
    type: "realmsCharacter",
    system: { pools: { body: { max: 20 } } },
    items,
  });
  const ids = [
    await createActor(gm, hero("Mira", [eyes]), "player"),
    await createActor(gm, hero("Odo"), "player2"),
    await createActor(gm, hero(MARKUP), "player2"),
  ];
  return ids.map((id) => `Actor.${id}`);
}

const request = (page) => page.locator("#chat .request").last();
const row = (page, name) => request(page).locator("li", { hasText: name });
const faults = async (page, selector) =>
  (await new AxeBuilder({ page }).include(selector).withTags(["wcag2a", "wcag2aa"]).analyze()).violations;

test("the GM watches the party, asks for a save, and rolls for those who are away", async ({ join }) => {
  const gm = await join("gm");
  const [mira] = await gather(gm);
  const player = await join("player", { theme: "dark" });
  const party = await openParty(gm);
  await party.getByLabel("What to ask for").selectOption({ label: "Agility save" });
  await run(gm, damage(7, mira!), { apply: true });
  await run(gm, { do: "condition", id: "prone", to: [mira] }, { apply: true });
  await expect(party.getByRole("row", { name: /Mira/ })).toContainText(/13\/20.*Darkvision 60 ft.*Prone.*Eyes 2\/2/s);
  expect(await faults(gm, ".party-window")).toEqual([]);

  await party.getByLabel("Everyone").uncheck();
  await party.getByRole("button", { name: "Ask the players" }).click();
  await expect(notifications(gm)).toContainText("Tick at least one");
  for (const name of ["Mira", "Odo", MARKUP]) await party.getByRole("checkbox", { name }).check();
  await party.getByRole("button", { name: "Ask the players" }).click();
  await gm.locator(".roll-dialog [data-path=target]").fill("11");
  await expect(gm.locator(".roll-dialog .row", { hasText: "Odo" })).toContainText("50%");
  await gm.locator(".roll-dialog").getByRole("button", { name: "Ask" }).click();

  await expect(request(player).getByRole("button")).toHaveCount(1);
  expect(await faults(player, ".request")).toEqual([]);
  await loadDice(player, d20s(15, 15));
  await request(player).getByRole("button", { name: "Roll: Mira" }).press("Enter");
  await expect(player.locator(".roll-dialog [data-path=modifier]")).toBeVisible();
  await expect(player.locator(".roll-dialog [data-path=target]")).toHaveCount(0);
  await player.keyboard.press("Enter");
  await openTab(gm, "chat");
  await expect(row(gm, "Mira")).toContainText("Success");
  await expect(row(gm, "Odo")).toContainText("Player away");
  await loadDice(gm, d20s(3, 12));
  await request(gm).getByRole("button", { name: "Answer for all" }).click();
  await expect(request(player)).toContainText("Successes: 2 of 3");
  await expect(request(gm).getByRole("button")).toHaveCount(0);
});

test("a secret request keeps its terms and results, and a rest moves the clock once", async ({ join }) => {
  const gm = await join("gm", { generation: 14 });
  const [mira, odo] = await gather(gm);
  const player = await join("player", { generation: 14 });
  const ask = (page, command, options = {}) =>
    page.evaluate(
      ([one, how]) => game.system.api.request(one, how).then(({ refused }) => refused, String),
      [command, options],
    );
  const check = { do: "check", stat: "awareness", target: 17, to: [mira] };
  expect(await ask(player, check)).toContain("Only the GM");
  expect(await ask(gm, { ...check, stat: "luck" })).toContain("stat");
  expect(await ask(gm, { ...check, to: [] })).toContain("to");
  expect(await ask(gm, { ...check, do: "attack" })).toContain("check");
  await expect(request(gm)).toHaveCount(0);

  await ask(gm, check, { secret: true });
  await loadDice(player, d20s(18));
  await request(player).getByRole("button", { name: "Roll: Mira" }).click();
  await expect(player.locator(".roll-dialog")).not.toContainText(/17|%|Everyone/);
  await player.locator(".roll-dialog button[type=submit]").click();
  await expect(request(gm)).toContainText(/17.*18\s+Success/s);
  await expect(row(player, "Mira")).toContainText("Answered");
  await expect(request(player)).not.toContainText(/17|18|Success/);
  await expect(player.locator("#chat")).not.toContainText("Success");

  await run(gm, damage(7, mira!, odo!), { apply: true });
  await ask(gm, { do: "rest", kind: "long", to: [mira, odo] }, { secret: true });
  expect(await gm.evaluate(() => game.messages.contents.slice(-2).map(({ whisper }) => whisper.length > 0))).toEqual([
    true,
    true,
  ]);
  await request(player).getByRole("button", { name: "Rest: Mira" }).click();
  await request(gm).getByRole("button", { name: "Rest: Odo" }).click();
  const party = await openParty(gm);
  for (const name of [/Mira/, /Odo/]) await expect(party.getByRole("row", { name })).toContainText(/(1[4-9]|20)\/20/);
  await expect(party).toContainText("Day 1, 08:00");
  await party.getByRole("button", { name: "Next day" }).click();
  await expect(party).toContainText("Day 2, 06:00");
  await gm.evaluate(() => game.time.advance(19 * 3600).then(() => {}));
  await expect(party).toContainText("Day 3, 01:00");
  await party.getByRole("button", { name: "Next day" }).click();
  await expect(party).toContainText("Day 3, 06:00");
});

test("a social check is asked for about the GM's target", async ({ join }) => {
  const gm = await join("gm");
  await gm.evaluate(() => game.settings.set("fourfold", "extras", "disposition").then(() => {}));
  await gather(gm);
  const guard = await createActor(gm, { name: "Guard", type: "realmsNpc", system: { disposition: "hateful" } });
  const tokens = [await placeToken(gm, guard, 0, 0), await placeToken(gm, guard, 1, 0)];
  for (const id of tokens) await targetToken(gm, id, { add: true });
  const party = await openParty(gm);
  await party.getByLabel("What to ask for").selectOption({ label: "Will check" });
  await party.getByRole("button", { name: "Ask the players" }).click();
  const asking = gm.locator(".roll-dialog");
  await asking.getByLabel("Social").check();
  await expect(asking).toContainText("2 are targeted");
  await gm.evaluate((id) => canvas.tokens.get(id).setTarget(false, { releaseOthers: false }), tokens[1]);
  await expect(asking).toContainText("About Guard");
  await expect(asking).not.toContainText("are targeted");
  await asking.getByRole("button", { name: "Ask" }).click();

  const player = await join("player");
  await expect(request(player)).toContainText("About Guard");
  await loadDice(player, d20s(20));
  await request(player)
    .getByRole("button", { name: "Roll: Mira" })
    .click({ modifiers: ["Shift"] });
  await expect(row(gm, "Mira").locator(".total")).toHaveText("5");
});
