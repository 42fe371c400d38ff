import { enter, lowContrast, MARKUP, recordWrites, show, stored, toggleMode } from "./sheet-helpers";
import {
  closeWindow,
  createActor,
  dialog,
  dragFromPack,
  expect,
  notifications,
  openSheet,
  openTab,
  placeToken,
  test,
} from "./table";
import { whenWritten } from "./writer-helpers";

declare const game;

const STATS = ["Strength", "Agility", "Resilience", "Logic", "Perception"];
const mighty = { name: "Mighty", type: "trait", system: { rules: [{ kind: "stat", stat: "strength", value: 1 }] } };

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test("a troll made by hand; fault 17, overlapping renders; fault 18, Enter that presses an unrelated button", async ({
      join,
    }) => {
      const gm = await join("gm", { generation, latency: 60 });
      await (await openTab(gm, "actors")).locator(".create-entry").click();
      await dialog(gm).locator("[name=type]").selectOption("realmsNpc");
      await enter(dialog(gm).locator("[name=name]"), "Trol");
      const sheet = gm.locator(".creature-sheet");
      await toggleMode(sheet);
      const id = await gm.evaluate(() => game.actors.find(({ name }) => name === "Trol").id);
      const field = (label) => sheet.getByLabel(label, { exact: true });
      const img = "systems/fourfold/icons/orc-head.svg";
      const made = { img, prototypeToken: { texture: { src: img } }, system: { format: 2 } };
      expect(await stored(gm, id)).toMatchObject(made);

      await whenWritten(gm);
      const writes = await recordWrites(gm);
      await enter(field("Name"), "Troll");
      await enter(field("Maximum Body"), "30");
      await expect(field("Body")).toHaveValue("30");
      expect((await stored(gm, id)).name).toBe("Troll");
      expect(await writes.jsonValue()).toEqual(["updateActor", "updateActor"]);

      await enter(field("Body"), "3o");
      await expect(notifications(gm).last()).toContainText('Body: "3o" is not a number');
      await sheet.getByRole("button", { name: "Details" }).click();
      await gm.evaluate((actor) => void game.actors.get(actor).sheet.setPosition({ height: 400 }), id);
      for (const first of [6, 11])
        for (const [index, stat] of STATS.entries()) await enter(field(stat), `${first + index}`);
      await field("Fly").pressSequentially("4");
      const scrolled = () => sheet.evaluate((root) => root.querySelector(".tab-body")!.scrollTop);
      const top = await scrolled();
      expect(top).toBeGreaterThan(0);
      await gm.evaluate((actor) => game.actors.get(actor).update({ "system.level": 3 }), id);
      await expect
        .poll(async () => (await stored(gm, id)).system)
        .toMatchObject({
          stats: { strength: 11, agility: 12, resilience: 13, logic: 14, perception: 15 },
          speeds: { fly: null },
        });
      await gm.keyboard.type("0\n");
      await expect.poll(async () => (await stored(gm, id)).system.speeds.fly).toBe(40);
      await expect(field("Fly")).toBeFocused();
      expect(await scrolled()).toBe(top);

      await expect(field("Body")).toHaveValue("3o");
      await expect(field("Body")).toHaveAttribute("aria-invalid", "true");
      const portrait = "systems/fourfold/icons/cowled.svg";
      const changes = { img: portrait, "system.pools.body.value": 12 };
      await gm.evaluate(([actor, data]) => game.actors.get(actor).update(data), [id, changes]);
      await expect(field("Body")).toHaveValue("12");
      expect((await stored(gm, id)).prototypeToken.texture.src).toBe(portrait);
    });

    test("a click that saves a field still counts, and a token's edits stay on the token", async ({ join }) => {
      const gm = await join("gm", { generation });
      const id = await createActor(gm, { name: "Ogre", type: "realmsNpc", items: [mighty] });
      const sheet = await openSheet(gm, await placeToken(gm, id, 0, 0));
      const before = await stored(gm, id);
      await toggleMode(sheet);
      await sheet.getByRole("button", { name: "Story", exact: true }).click();
      await sheet.getByRole("textbox", { name: "Description" }).fill("Warty.");
      const writes = await recordWrites(gm);
      await sheet.getByLabel("Strength", { exact: true }).fill("17");
      await sheet.getByRole("button", { name: "Edit", exact: true }).hover();
      await gm.mouse.down();
      await expect.poll(() => writes.jsonValue()).toEqual(["updateActor"]);
      await gm.mouse.up();
      await expect(sheet.locator("[data-stat=strength] .sum")).toHaveText("18");
      await expect(sheet.locator(".description")).toHaveText("Warty.");
      expect(await stored(gm, id)).toEqual(before);
    });

    test("fault 13, a sheet that slows as items grow", async ({ join }) => {
      const gm = await join("gm", { generation });
      const work = async (sets) => {
        const items = Array.from({ length: sets }, (_, n) => [
          { ...mighty, name: `Trait ${n}` },
          { name: `Axe ${n}`, type: "realmsWeapon" },
          { name: `Bow ${n}`, type: "realmsWeapon", system: { method: "shooter" } },
        ]).flat();
        return gm.evaluate(
          async (id) => {
            const actor = game.actors.get(id);
            const shared = Object.getPrototypeOf(Object.getPrototypeOf(actor.items.contents[0].system));
            const original = Object.getOwnPropertyDescriptor(shared, "parsed")!;
            const watched = new WeakMap();
            let reads = 0;
            Object.defineProperty(shared, "parsed", {
              get() {
                const item = original.get!.call(this);
                if (!watched.has(item)) watched.set(item, new Proxy(item, { get: (to, key) => (reads++, to[key]) }));
                return watched.get(item);
              },
            });
            actor.reset();
            await (await actor.sheet.render({ force: true })).close();
            Object.defineProperty(shared, "parsed", original);
            return reads;
          },
          await createActor(gm, { name: "Hoarder", type: "realmsCharacter", items }),
        );
      };
      const few = await work(10);
      expect(few).toBeGreaterThan(20);
      expect(await work(40)).toBeLessThanOrEqual(few * 4.4);
    });

    test("an observer reads everything, and a limited user only the description", async ({ join }) => {
      const gm = await join("gm", { generation });
      const troll = { name: "Troll", type: "realmsNpc", system: { description: "<p>Warty.</p>" }, items: [mighty] };
      const observed = await createActor(gm, { ...troll, ownership: { default: 2 } });
      const limited = await createActor(gm, { ...troll, ownership: { default: 1 } });
      const player = await join("player", { generation });
      const glimpse = await show(player, limited);
      await expect(glimpse.locator(".page")).toHaveText("Troll Warty.");
      await closeWindow(glimpse);

      const sheet = await show(player, observed);
      await expect(sheet.getByLabel("Body", { exact: true })).toBeDisabled();
      await expect(sheet.locator("[data-action=toggleMode], [data-action=run]:enabled")).toHaveCount(0);
      await sheet.locator("[data-stat=strength] .sum").click();
      await expect(sheet.locator(":popover-open")).toContainText("+1 Mighty");
      await expect(sheet.getByText("Warty.")).toBeVisible();
    });

    for (const theme of ["light", "dark"] as const)
      test(`on sheets in the ${theme} theme: fault 19, unreadable text; fault 20, a name that becomes markup`, async ({
        join,
      }) => {
        const gm = await join("gm", { generation, theme });
        const check = async (window) => {
          expect(await lowContrast(window)).toEqual([]);
          await expect(gm.locator("img[src=x]")).toHaveCount(0);
        };
        const parameters = [{ id: "size", label: MARKUP, type: "number", value: 1 }];
        const items = [
          { ...mighty, name: MARKUP, system: { ...mighty.system, parameters } },
          { name: "Broken", type: "trait", system: { rules: [{ kind: MARKUP }] } },
          { name: "Axe", type: "realmsWeapon" },
        ];
        const id = await createActor(gm, { name: MARKUP, type: "realmsCharacter", items, effects: [{ name: MARKUP }] });
        for (const item of [MARKUP, "Axe", undefined]) {
          const sheet = await show(gm, id, item);
          await expect(sheet.locator(".window-title")).toContainText(item ?? MARKUP);
          await check(sheet);
          const wasEditing = await sheet.locator("input.title").count();
          await toggleMode(sheet);
          await expect(sheet.locator("input.title")).toHaveCount(1 - wasEditing);
          await check(sheet);
          if (item) await closeWindow(sheet);
        }
        const sheet = gm.locator(".creature-sheet");
        for (const tab of ["traits", "gear", "effects", "details", "story"]) {
          await sheet.locator(`nav [data-tab=${tab}]`).click();
          await check(sheet);
        }
        await gm.evaluate((actor) => void game.actors.get(actor).sheet.setPosition({ left: 0 }), id);
        await dragFromPack(gm, "fourfold.traits", "Fire Damage", sheet.locator(".heading img"));
        await expect(gm.locator(".give-dialog")).toContainText(MARKUP);
        await check(gm.locator(".give-dialog"));
        await gm.getByRole("button", { name: "Give", exact: true }).click();
        await expect(notifications(gm).last()).toContainText(MARKUP);
      });
  });
}
