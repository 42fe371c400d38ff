import type { Locator, Page } from "@playwright/test";
import { caughtUp, createActor, placeToken } from "./table";

declare const game, canvas, fromUuid;

export const GENERATIONS = [13, 14] as const;

const rider = { kind: "rider", condition: "poisoned", save: "resilience", target: "13" };
const weapon = (name, rules: object[] = []) => ({
  name,
  type: "realmsWeapon",
  system: { slug: "arm", damageType: "edged", weight: 1, attackDice: 2, rules },
});
const chance = { name: "Chance", type: "trait", system: { uses: "2", rules: [{ kind: "reroll", face: 1 }] } };

/** A player's hero, who deals 3 and 1 for each hit, and three unlinked goblins. All have 30 Body and Defense 8. */
export async function stage(gm: Page, { name = "Hero", arm = "Sword", hidden = false } = {}) {
  const pools = { body: { max: 30 } };
  const system = { pools, stats: { strength: 14 } };
  const heroId = await createActor(
    gm,
    { name, type: "realmsCharacter", system, items: [weapon(arm), chance] },
    "player",
  );
  const items = [weapon("Fang", [rider])];
  const goblinId = await createActor(gm, { name: "Goblin", type: "realmsNpc", system: { pools }, items });
  const heroToken = await placeToken(gm, heroId, 0, 0);
  const tokens: string[] = [];
  for (const column of [1, 2, 3]) tokens.push(await placeToken(gm, goblinId, column, 0, { hidden }));
  const goblins: string[] = await gm.evaluate((ids) => ids.map((id) => canvas.scene.tokens.get(id).actor.uuid), tokens);
  const hero = `Actor.${heroId}`;
  const swing = { do: "attack", who: hero, with: "arm", to: [goblins[0]] };
  const bite = { do: "attack", who: goblins[0], with: "arm", to: [hero], dice: [15, 2] };
  return { hero, heroId, heroToken, base: `Actor.${goblinId}`, goblins, goblin: goblins[0]!, tokens, swing, bite };
}

export const run = (page: Page, command: object, options: object = {}) =>
  page.evaluate(
    async ([given, how]) => {
      const { message, result, refused } = await game.system.api.run(given, how);
      return { id: message?.id, result, refused };
    },
    [command, options],
  );

export const bodies = async (page: Page, ...uuids: string[]) =>
  (await caughtUp(page)).evaluate(
    (ids) => Promise.all(ids.map(async (id) => (await fromUuid(id)).system.pools.body.value)),
    uuids,
  );

export const hp = async (page: Page, ...uuids: string[]) =>
  (await caughtUp(page)).evaluate(
    (ids) => Promise.all(ids.map(async (id) => (await fromUuid(id)).system.pools.hp.value)),
    uuids,
  );

export const statuses = async (page: Page, uuid: string) =>
  (await caughtUp(page)).evaluate(async (id) => [...(await fromUuid(id)).statuses], uuid);

export const d20s = (...faces: number[]) => faces.map((face): [number, number] => [20, face]);

export const damage = (amount: number, ...to: string[]) => ({ do: "damage", to, parts: [{ amount }] });

export const hurt = (page: Page, amount: number, who: string) => run(page, damage(amount, who), { apply: true });

export const cardAt = (page: Page, id: string) => page.locator(`#chat [data-message-id="${id}"]`);

/** Opens the GM's menu of a card or a row. Where there are several, `row` counts from 0, or back from -1. */
export async function openMenu(card: Locator, row = 0) {
  await card
    .getByRole("button", { name: /^Overrule/ })
    .nth(row)
    .press("Enter");
  return card.locator(".menu:popover-open");
}

/** Picks a line of the GM's menu. */
export async function overrule(card: Locator, name: string, row = 0) {
  const menu = await openMenu(card, row);
  await menu.getByRole("button", { name, exact: true }).click();
}
