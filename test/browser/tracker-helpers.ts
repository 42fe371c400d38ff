import type { Locator, Page } from "@playwright/test";
import { caughtUp, expect, openTab } from "./table";
import { whenWritten } from "./writer-helpers";

declare const game, canvas, ui, CONFIG, getDocumentClass;

/** Six of the game's sample characters, each beside a foe or two, against eight of a sample NPC. With 99 health, all last three rounds. */
export async function sixAgainstEight(gm: Page, id: string, foe: string) {
  await gm.evaluate(
    async ([played, foeName]) => {
      const samples = await game.packs.get(`fourfold.${played}-samples`).getDocuments();
      const characters = samples.filter(({ type }) => type.endsWith("Character"));
      const ownership = { [game.users.find(({ name }) => name === "Player").id]: 3 };
      const imported = (sample, more = {}) => {
        const source = { ...game.actors.fromCompendium(sample), ...more };
        source.system.pools[sample.system.game.health] = { max: 99, value: null };
        return getDocumentClass("Actor").create(source);
      };
      const { size } = canvas.grid;
      const drafts: object[] = [];
      const place = async (actor, x, y) =>
        drafts.push((await actor.getTokenDocument({ x: x * size, y: y * size })).toObject());
      for (let index = 0; index < 6; index++)
        await place(await imported(characters[index % characters.length], { ownership }), index, 1);
      const npc = await imported(samples.find(({ name }) => name === foeName));
      for (let index = 0; index < 8; index++) await place(npc, 1 + (index % 4), index < 4 ? 0 : 2);
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        canvas.scene.tokens.map((one) => one.id),
      );
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", drafts);
      const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map((one) => ({ tokenId: one.id, sceneId: canvas.scene.id, actorId: one.actorId })),
      );
    },
    [id, foe],
  );
  await whenWritten(gm);
}

export const seedDice = (page: Page) =>
  page.evaluate(() => {
    let seed = 7;
    CONFIG.Dice.randomUniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  });

/** Waits until the tracker's buttons are those of the fight as it is now. */
export async function drawn(page: Page) {
  await page.evaluate(() => ui.combat.render().then(() => {}));
}

export const stepOf = async (page: Page): Promise<number> =>
  (await caughtUp(page)).evaluate(() => game.combat.system.fight?.step ?? 0);

export async function expectStep(page: Page, step: number) {
  await expect.poll(() => stepOf(page), { intervals: [30] }).toBe(step);
}

/** Presses End turn, and waits until these pages have the new turn too. A new turn clears the last one's targets. */
export async function endTurn(page: Page, ...others: Page[]) {
  const step = await stepOf(page);
  await (await openTab(page, "combat")).getByText("End turn").click();
  await expectStep(page, step + 1);
  await whenWritten(page);
  for (const other of others) await caughtUp(other);
}

/** Makes a combat of the selected tokens with the tracker's buttons, and returns the tracker. */
export async function combatOfSelected(gm: Page): Promise<Locator> {
  const tracker = await openTab(gm, "combat");
  await tracker.locator("[data-action=createCombat]").click();
  await tracker.locator("[data-action=addSelected]").click();
  await tracker.locator(".slot").first().waitFor();
  return tracker;
}
