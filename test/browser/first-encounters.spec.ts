import { cards, closeWindow, expect, lastCard, openTab, test } from "./table";

declare const game, canvas, CONFIG, fromUuid, getDocumentClass;

/** Places each creature that the encounter's journal links to, and gives the player the characters. */
async function setUp(id) {
  const [journal] = await game.packs.get(`fourfold.${id}-encounter`).getDocuments();
  const uuids = new Set(JSON.stringify(journal.toObject()).match(/Compendium[\w.-]+\.Actor\.\w+/g));
  const player = game.users.find(({ name }) => name === "Player");
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    canvas.scene.tokens.map((one) => one.id),
  );
  const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
  for (const [index, uuid] of [...uuids].entries()) {
    const source = game.actors.fromCompendium(await fromUuid(uuid));
    const ownership = source.type.endsWith("Character") ? { [player.id]: 3 } : {};
    const actor = await getDocumentClass("Actor").create({ ...source, ownership });
    const draft = await actor.getTokenDocument({ x: index * canvas.grid.size, y: 0 });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: canvas.scene.id }]);
  }
}

/** Those who can act in this turn, each with its foe. Nothing once a side is down. */
function pairings() {
  const standing = game.combat.combatants.filter(({ actor }) => actor.system.creature.canAct());
  const sides = [true, false].map((npc) => standing.filter(({ actor }) => actor.system.npc === npc));
  if (sides.some((side) => !side.length)) return undefined;
  const weaponOf = ({ items }) =>
    items.find(({ type, system }) => type.endsWith("Weapon") || system.slug === "savage-form")?.name;
  const { fight } = game.combat.system;
  const { members } = fight.slots.find(({ id }) => id === fight.current);
  return standing
    .filter(({ id, actor }) => members.includes(id) && weaponOf(actor))
    .map(({ tokenId, actor }) => ({
      own: tokenId,
      weapon: weaponOf(actor),
      npc: actor.system.npc,
      foe: sides[Number(actor.system.npc)][0].tokenId,
    }));
}

for (const id of ["realms", "defined", "vorrengarde", "affinity"])
  test(`the first encounter of ${id} plays through, as GM and player`, async ({ join }) => {
    const [gm, player] = [await join("gm", { game: id }), await join("player", { game: id })];
    await gm.evaluate(setUp, id);
    for (const page of [gm, player])
      await page.evaluate(() => {
        let seed = 7;
        // High rolls keep the fight short.
        CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647 / 3;
      });
    await (await openTab(gm, "combat")).getByRole("button", { name: "Roll and begin" }).click();
    await expect.poll(() => gm.evaluate(() => game.combat.started)).toBe(true);
    await openTab(gm, "chat");

    for (let pairs = await gm.evaluate(pairings); pairs; pairs = await gm.evaluate(pairings)) {
      for (const { own, npc, foe, weapon } of pairs) {
        const page = npc ? gm : player;
        const { x, y } = await gm.evaluate(([one]) => canvas.scene.tokens.get(one).toObject(), [foe]);
        const sheetId = await page.evaluate(
          async ([mover, target, place]) => {
            const token = canvas.scene.tokens.get(mover);
            await token.update(place);
            canvas.tokens.get(target).setTarget(true);
            return (await token.actor.sheet.render({ force: true })).id;
          },
          [own, foe, { x, y }],
        );
        const [sheet, before] = [page.locator(`[id="${sheetId}"]`), await cards(gm).count()];
        await sheet
          .locator(".attacks")
          .getByRole("button", { name: weapon })
          .first()
          .click({ modifiers: ["Shift"] });
        await expect(cards(gm).nth(before).locator(".verdict").first()).toBeVisible();
        const apply = lastCard(gm).locator(".row").getByRole("button", { name: "Apply", exact: true });
        if (await lastCard(gm).locator(".verdict.good").count()) {
          await apply.click();
          await expect(apply).toHaveCount(0);
        }
        await closeWindow(sheet);
      }
      await gm.evaluate(() => game.combat.nextTurn().then(() => undefined));
    }
    const fallen = await gm.evaluate(
      () => game.combat.combatants.filter(({ actor }) => actor.system.creature.health <= 0).length,
    );
    expect(fallen).toBeGreaterThan(2);
  });
