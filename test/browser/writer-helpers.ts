import type { Page } from "@playwright/test";
import { run } from "./card-helpers";
import { cards, caughtUp, expect } from "./table";

declare const game, canvas, foundry, fromUuid, getDocumentClass, Hooks;

/** Hands the GM's client a job as the system would, past the checks of this page. Gives the key of any refusal. */
export const sendJob = (page: Page, job: unknown, requestId?: string) =>
  page.evaluate(
    async ([asked, id = foundry.utils.randomID()]) => {
      const answered = new Promise<{ refused?: { key: string } }>((resolve) => {
        const hook = Hooks.on("updateUser", (_user, changed) => {
          const reply = JSON.parse(changed.flags?.fourfold?.reply ?? "{}");
          if (reply.id !== id) return;
          Hooks.off("updateUser", hook);
          resolve(reply);
        });
      });
      // An update that changes nothing is not sent, and a test may send one job twice.
      await game.user.update({ "flags.fourfold": { request: null, reply: null } });
      await game.user.setFlag("fourfold", "request", JSON.stringify({ id, job: asked }));
      return (await answered).refused?.key;
    },
    [job, requestId] as const,
  );

/** Waits for what the writer has begun, and for the status icons and tokens that follow from it. */
export async function whenWritten(page: Page) {
  const nothing = { action: "edit", kind: "edit", title: "", edits: [] };
  for (const _round of ["entries", "icons"]) await sendJob(page, nothing);
}

/** Grants the last request to undo. */
export async function grantUndo(gm: Page) {
  const request = cards(gm).filter({ hasText: "Please undo this" });
  await request.locator(".fourfold button").dispatchEvent("click");
  await expect(request).toHaveCount(0);
}

/** The history as this user may see it, the newest first. */
export const historyOf = async (page: Page, actor?: string) =>
  (await caughtUp(page)).evaluate((uuid) => game.system.api.history({ actor: uuid }), actor);

/** All that an undo must restore: creatures with their items and effects, the world's items, fights and the clock. */
export const worldState = async (page: Page) =>
  (await caughtUp(page)).evaluate(() => {
    const plain = (document) =>
      JSON.parse(JSON.stringify(document, (key, value) => (key === "_stats" ? undefined : value)));
    const byId = (documents) => Object.fromEntries(documents.map((one) => [one.id, plain(one.toObject())]));
    const creature = (actor) => {
      const { name, img, system } = plain(actor.toObject());
      const counters = Object.fromEntries(Object.entries(system.counters).filter(([, count]) => count));
      const effects = byId(actor.effects.filter((effect) => !effect.getFlag("fourfold", "mirror")));
      const statuses = [...actor.statuses].map(String).toSorted();
      return [actor.uuid, { name, img, system: { ...system, counters }, items: byId(actor.items), effects, statuses }];
    };
    const unlinked = canvas.scene.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
    return {
      creatures: Object.fromEntries([...game.actors, ...unlinked].map(creature)),
      items: byId(game.items),
      fights: game.combats.map(({ id, round, turn, system, combatants }) => ({
        id,
        round,
        turn,
        fight: system.fight?.step ? plain(system.fight) : undefined,
        combatants: byId(combatants),
      })),
      time: game.time.worldTime,
    };
  });

/** A fight that has not begun, among these tokens and with these initiatives. */
export const muster = (gm: Page, rolls: [token: string, initiative: number | null][]) =>
  gm.evaluate(async (given) => {
    const combat = await getDocumentClass("Combat").create({ active: true });
    const sceneId = canvas.scene.id;
    await combat.createEmbeddedDocuments(
      "Combatant",
      given.map(([tokenId, initiative]) => ({
        tokenId,
        sceneId,
        actorId: canvas.scene.tokens.get(tokenId).actorId,
        initiative,
      })),
    );
  }, rolls);

export const nextTurn = (page: Page) => page.evaluate(() => game.combat.nextTurn().then(() => {}));

export const undo = (page: Page, step: string, more: object = {}) => run(page, { do: "undo", step, ...more });

/** Updates a document as a macro would, outside the history. */
export const macroUpdate = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ([id, data]) => Boolean(await (await fromUuid(id)).update(data)), [uuid, changes] as const);

export const macroDelete = (page: Page, uuid: string) =>
  page.evaluate(async (id) => Boolean(await (await fromUuid(id)).delete()), uuid);

/** Adds an item as a macro would, and gives its UUID. */
export const macroGive = (page: Page, uuid: string, item: object): Promise<string> =>
  page.evaluate(async ([id, data]) => (await (await fromUuid(id)).createEmbeddedDocuments("Item", [data]))[0].uuid, [
    uuid,
    item,
  ] as const);

export const regenerating = {
  name: "Mending",
  type: "trait",
  system: { rules: [{ kind: "regeneration", value: "2" }] },
};

/** A seat in a new world with these settings of Fourfold's. */
export const withSettings = (settings: object) => ({
  settings: JSON.stringify(
    Object.fromEntries(
      Object.entries({ welcomed: true, ...settings }).map(([key, value]) => [`fourfold.${key}`, value]),
    ),
  ),
});

/** Adds a trait of the compendium as a macro would, with these values for its parameters. */
export async function giveTrait(page: Page, uuid: string, name: string, values: object = {}) {
  const { type, img, system } = await page.evaluate(
    async (wanted) =>
      (await game.packs.get("fourfold.traits").getDocuments()).find((one) => one.name === wanted).toObject(),
    name,
  );
  const parameters = system.parameters.map((one) => (one.id in values ? { ...one, value: values[one.id] } : one));
  await macroGive(page, uuid, { name, type, img, system: { ...system, parameters } });
}
