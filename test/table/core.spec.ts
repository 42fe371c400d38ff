import { readFile, writeFile } from "node:fs/promises";
import { join as joinPath } from "node:path";
import { test as base, expect, loadDice, reload } from "../browser/table.ts";
import { serveFixture } from "./fixture/serve.ts";

declare const game, foundry, CONFIG, CONST, Hooks, Actor, ChatMessage, Roll, fromUuid, mergeObject, _del;

const test = base.extend<object, { server: Awaited<ReturnType<typeof serveFixture>> }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveFixture();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
});

for (const generation of [13, 14] as const) {
  test.describe(`generation ${generation}`, () => {
    test.use({ seat: { generation } });

    test("refuses what it does not know", async ({ join, errors }) => {
      const page = await join();
      const refuses = (run, message) => expect(page.evaluate(run)).rejects.toThrow(message);
      await refuses(() => game.tours, "game.tours is not available");
      await refuses(() => foundry.utils.benchmark, "foundry.utils.benchmark is not available");
      await refuses(() => mergeObject, "deprecated global");
      await refuses(() => [CONST.ACTIVE_EFFECT_MODES, CONST.ACTIVE_EFFECT_SHOW_ICON], "is not available");
      await refuses(() => [ChatMessage.applyRollMode({}, "gmroll"), ChatMessage.applyMode({}, "gm")], "belongs to");
      await refuses(() => game.i18n.localize("FIXTURE.Missing"), "No translation");
      await refuses(() => Actor.create({ name: "Imp", type: "imp" }), "not a valid choice");
      await refuses(
        () => game.actors.getName("Hero").update({ "system.luck": 1 }),
        "system.luck: is not in the schema",
      );
      await page.evaluate(() => {
        game.system.api.onPrepare = (actor) => actor.update({ name: "Loop" });
        game.actors.getName("Hero").reset();
      });
      await expect.poll(() => errors.join()).toContain("during data preparation");
      errors.length = 0;
    });

    test("applies effects once, before derived data, and deletes keys", async ({ join }) => {
      const page = await join();
      const result = await page.evaluate(async () => {
        const hero = game.actors.getName("Hero");
        await hero.createEmbeddedDocuments("ActiveEffect", [
          { name: "Boon", changes: [{ key: "system.might", mode: 2, value: "1" }] },
        ]);
        await hero.toggleStatusEffect("dead");
        await hero.update({ "system.marks": { a: 1, b: 2 } });
        await hero.update(game.release.generation === 13 ? { "system.marks.-=a": null } : { "system.marks.a": _del });
        hero.reset();
        const { might, lift, marks, schema } = hero.system;
        return [hero._source.system.might, might, lift, marks, [...hero.statuses], schema.getField("might").label];
      });
      expect(result).toEqual([3, 4, 40, { b: 2 }, ["dead"], "Might"]);
    });

    test("keeps a blind roll from its roller", async ({ join }) => {
      const [gm, player] = [await join(), await join("player")];
      await loadDice(player, [
        [6, 2],
        [6, 5],
      ]);
      await player.evaluate(async () => {
        const mode = game.release.generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" };
        await ChatMessage.create({ rolls: [await new Roll("2d6 - 1").evaluate()] }, mode);
      });
      await expect(gm.locator("#chat .message-content")).toHaveText("2d6 - 1 = 6");
      await expect(player.locator("#chat .message-content")).toHaveText("???");
    });
  });
}

test("a player's page seeds the demo once, through the system's classes", async ({ join }) => {
  await join("player");
  const gm = await join();
  const seeded = await gm.evaluate(() => {
    const { flags, items } = game.actors.getName("Goblin");
    const rope = items.getName("Rope");
    return [
      game.actors.size,
      flags.fixture.greeted,
      rope.system.weight,
      rope._stats.compendiumSource,
      game.settings.get("fixture", "gritty"),
    ];
  });
  expect(seeded).toEqual([2, true, 5, "Compendium.fixture.gear.Item.rope000000000001", true]);
});

test("a player writes only what is theirs", async ({ join }) => {
  const player = await join("player");
  const refuses = (run) => expect(player.evaluate(run)).rejects.toThrow("lacks permission");
  await refuses(() => game.actors.getName("Goblin").update({ name: "Mine" }));
  await refuses(() => game.scenes.active.tokens.contents[0].actor.update({ "system.hp.value": 0 }));
  await refuses(() => game.actors.getName("Goblin").items.getName("Rope").delete());
  await refuses(() => Actor.create({ name: "Twin", type: "hero" }));
  await refuses(() => game.user.update({ role: 4 }));
  await refuses(() => game.settings.set("fixture", "gritty", false));
  await refuses(() => ChatMessage.create({ content: "Hi", author: game.users.getName("GM").id }));
  expect(await player.evaluate(async () => (await game.user.character.update({ name: "Ada" })).name)).toBe("Ada");
});

test("an unlinked token keeps its changes to itself, across a reload", async ({ join }) => {
  const page = await join();
  await page.evaluate(async () => {
    const actor = await fromUuid(game.scenes.active.tokens.contents[0].actor.uuid);
    await actor.modifyTokenAttribute("hp", -3, true);
    await actor.items.getName("Rope").delete();
    await actor.toggleStatusEffect("dead");
    await game.actors.getName("Goblin").update({ "system.might": 8 });
  });
  const read = () =>
    page.evaluate(() =>
      [...game.scenes.active.tokens.map(({ actor }) => actor), game.actors.getName("Goblin")].map(
        ({ system, items, statuses }) => [system.hp.value, system.might, items.size, statuses.size],
      ),
    );
  const expected = [
    [7, 8, 0, 1],
    [10, 8, 1, 0],
    [10, 8, 1, 0],
  ];
  expect(await read()).toEqual(expected);
  await reload(page);
  expect(await read()).toEqual(expected);
});

test("every page sees writes in one order, and the active GM follows presence", async ({ join }) => {
  const [gm, gm2] = await Promise.all([join(), join("gm2", { latency: 20 })]);
  for (const page of [gm, gm2]) {
    await page.evaluate(() => {
      CONFIG.seen = [];
      Hooks.on("createChatMessage", ({ content }) => CONFIG.seen.push(content.length));
    });
  }
  const post = (lengths) =>
    Promise.all(lengths.map((length) => ChatMessage.create({ content: "x ".repeat(length) }))).then(() => {});
  await Promise.all([gm.evaluate(post, [1, 100, 100_000]), gm2.evaluate(post, [2, 3, 4])]);
  for (const page of [gm, gm2]) await page.waitForFunction(() => CONFIG.seen.length === 6);
  expect(await gm.evaluate(() => CONFIG.seen)).toEqual(await gm2.evaluate(() => CONFIG.seen));
  expect(await gm2.evaluate(() => game.users.activeGM.query("fixture.who", {}))).toBe("GM");
  await gm.close();
  await expect.poll(() => gm2.evaluate(() => game.user.isActiveGM)).toBe(true);
});

test("a saved world loads, with an invalid document set aside", async ({ page, server }) => {
  const open = async (world) => {
    await page.goto(`/?world=${world}`);
    await page.locator("body[data-ready=true]").waitFor();
  };
  await open("sound");
  const world = JSON.parse(await readFile(joinPath(server.worlds, "sound.v13.json"), "utf8"));
  world.documents.Actor[0].system.might = "much";
  await writeFile(joinPath(server.worlds, "broken.v13.json"), JSON.stringify(world));
  await open("broken");
  const state = () => page.evaluate(() => [game.actors.size, [...game.actors.invalidDocumentIds]]);
  expect(await state()).toEqual([1, ["hero000000000001"]]);
  await page.evaluate(() =>
    game.actors
      .getInvalid("hero000000000001")
      .update({ "system.might": 3 })
      .then(() => {}),
  );
  expect(await state()).toEqual([2, []]);
});

test("a pack gives its index, folders and embedded documents, and is locked", async ({ join }) => {
  const page = await join();
  const found = await page.evaluate(async () => {
    const [entry] = await game.packs.get("fixture.gear").getIndex({ fields: ["system.weight"] });
    const knot = await fromUuid(`${entry.uuid}.ActiveEffect.knot000000000001`);
    return [entry.system.weight, knot.name, knot.parent.folder.name, await knot.delete().catch(String)];
  });
  expect(found).toEqual([2, "Knot", "Tools", "Error: The compendium fixture.gear is locked."]);
});

test("one update changes an actor and its items, and leaves the other items alone", async ({ join }) => {
  const page = await join();
  const found = await page.evaluate(async () => {
    const { actor } = game.scenes.active.tokens.contents[0];
    const rope = actor.items.getName("Rope");
    await actor.update({ "system.might": 1, items: [{ name: "Lamp", type: "gear" }] });
    await actor.update({ items: [{ _id: rope.id, "system.weight": 9 }] });
    const base = game.actors.getName("Goblin").items.getName("Rope");
    return [actor.system.might, actor.items.map(({ name }) => name), rope.system.weight, base.system.weight];
  });
  expect(found).toEqual([1, ["Rope", "Lamp"], 9, 5]);
});
