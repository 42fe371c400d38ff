import { bodies, cardAt, GENERATIONS, run, stage } from "../card-helpers";
import { show, stored } from "../sheet-helpers";
import { expect, reload, test } from "../table";

declare const game, getDocumentClass;

const item = (name, type, system) => ({ name, type, system });
const BAD_ITEMS = [
  item("Bad method", "realmsWeapon", { method: "laser" }),
  item("Bad dice", "realmsWeapon", { attackDice: -1 }),
  item("Bad slug", "trait", { slug: "a.b" }),
  item("Bad rule", "trait", { rules: [{}, { kind: "grade", types: 7 }], parameters: [{}] }),
  item("Bad sum", "trait", { rules: [{ kind: "stat", stat: "strength", value: "1 / (@level - 1)" }] }),
  item("Bad variable", "trait", { rules: [{ kind: "defense", value: "@nothing" }] }),
];

for (const generation of GENERATIONS) {
  test(`fault: stored data with a bad item or card in it (v${generation})`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { hero, heroId, goblin, swing, bite } = await stage(gm);
    await gm.evaluate(
      async ([id, items]) => await game.actors.get(id).createEmbeddedDocuments("Item", items),
      [heroId, BAD_ITEMS],
    );
    const broken: string[] = [];
    for (const system of [{ json: '{"command": {"do": "dam' }, { json: '{"outcome": {}}' }, {}]) {
      const post = async (data) => (await getDocumentClass("ChatMessage").create({ type: "card", system: data })).id;
      broken.push(await gm.evaluate(post, system));
    }
    const { items } = await stored(gm, heroId);
    await reload(gm);

    await run(gm, { ...swing, dice: [15, 2] }, { apply: true });
    const { id } = await run(gm, bite, { apply: true });
    expect(await bodies(gm, goblin, hero)).toEqual([26, 28]);
    await cardAt(gm, id).getByRole("button", { name: "Undo", exact: true }).click();
    await expect.poll(() => bodies(gm, hero)).toEqual([30]);
    for (const one of broken) await expect(cardAt(gm, one)).toContainText("This card's data is damaged");

    const sheet = await show(gm, heroId);
    for (const { name } of BAD_ITEMS)
      await expect.soft(sheet.locator(".item", { hasText: name }).locator(".problem").first(), name).toHaveText(/\w/);
    expect((await stored(gm, heroId)).items).toEqual(items);
  });
}
