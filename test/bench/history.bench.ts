import type { Page } from "@playwright/test";
import { bodies, cardAt, damage, run, stage } from "../browser/card-helpers";
import { expect, test } from "../browser/table";
import { historyOf, macroUpdate, undo, whenWritten } from "../browser/writer-helpers";
import { inPage, medians, report, settled } from "./measure";

declare const game, canvas, CONFIG, getDocumentClass, sent;

/** In kB, the chat message and the entry of a sample character's attack that hits so many targets. */
async function attackSizes(gm: Page, targets: number) {
  return gm.evaluate(async (count) => {
    const hero = game.actors.find(({ system }) => !system.npc);
    const attack = (await hero.sheet.render({ force: true })).commands.find((one) => one.do === "attack");
    const draft = (await game.actors.find(({ system }) => system.npc).getTokenDocument({ x: 0, y: 0 })).toObject();
    const foes = await canvas.scene.createEmbeddedDocuments(
      "Token",
      Array.from({ length: count }, () => ({ ...draft })),
    );
    CONFIG.Dice.randomUniform = () => 0.12;
    const { message, outcome } = await game.system.api.run({
      ...attack,
      to: foes.map(({ uuid }) => uuid),
      anyway: true,
    });
    if (outcome.rows.filter(({ changes }) => changes.length).length !== count) throw new Error("An attack missed.");
    const kB = (document) => new Blob([JSON.stringify(document.toObject())]).size / 1000;
    return { card: kB(message), entry: kB(game.journal.contents.at(-1).pages.contents.at(-1)) };
  }, targets);
}

for (const id of ["realms", "defined", "vorrengarde", "affinity"])
  test(`the size of a card in ${id}`, async ({ join }) => {
    const gm = await join("gm", { game: id });
    await gm.evaluate(async (type) => {
      const items = Array.from({ length: 60 }, (_, index) => ({
        name: `Spare ${index}`,
        type,
        system: { equipped: false },
      }));
      await getDocumentClass("Item").createDocuments(items, { parent: game.actors.find(({ system }) => !system.npc) });
    }, `${id}Weapon`);
    const [one, ten] = [await attackSizes(gm, 1), await attackSizes(gm, 10)];
    const further = (part: "card" | "entry") => (ten[part] - one[part]) / 9;
    report(`kB of a one-target attack's card, ${id}`, one.card, 5, `its entry has ${one.entry.toFixed(2)}`);
    report(`kB for each further target, ${id}`, further("card"), 1.5, `its entry has ${further("entry").toFixed(2)}`);
  });

/** Deals 1 damage so many times. The cards are deleted, since the table saves its whole world at each write. */
async function play(gm: Page, target: string, count: number) {
  await gm.evaluate(
    async ([command, times]) => {
      for (let time = 0; time < times; time++)
        await (await game.system.api.run(command, { apply: true })).message.delete();
    },
    [damage(1, target), count] as const,
  );
}

test("a long history", async ({ join }) => {
  const gm = await join();
  const { base, goblin, swing } = await stage(gm);
  await macroUpdate(gm, base, { "system.pools.body.max": 1000 });
  await gm.evaluate(() => {
    const { send } = WebSocket.prototype;
    Object.assign(window, { sent: [] });
    WebSocket.prototype.send = function (text) {
      sent.push(new Blob([text as string]).size);
      send.call(this, text);
    };
  });
  const applySends = async () => {
    const { id } = await run(gm, { ...swing, dice: [15, 2] });
    await whenWritten(gm);
    await gm.evaluate(() => void sent.splice(0));
    await cardAt(gm, id).getByRole("button", { name: "Apply", exact: true }).click();
    await cardAt(gm, id).getByRole("button", { name: "Undo", exact: true }).waitFor();
    await settled(gm);
    return gm.evaluate(() => sent.reduce((total, bytes) => total + bytes, 0) / 1000);
  };
  const first = await applySends();
  await play(gm, goblin, 500);
  const last = await applySends();
  report("kB that one Apply sends after 500 entries", last, 3, `${first.toFixed(2)} in a new world`);

  // Every entry is about the same creature, so each later one is worked out again. The undo is then taken back.
  const entries = await historyOf(gm);
  const [before] = await bodies(gm, goblin);
  const undoing = async (back: number) => {
    const timed = await inPage(gm, () => undo(gm, entries[back].id));
    return async () => {
      const ms = await timed();
      expect(await bodies(gm, goblin)).toEqual([before + 1]);
      await undo(gm, (await historyOf(gm))[0].id);
      await settled(gm);
      return ms;
    };
  };
  const [near, far] = await medians([await undoing(50), await undoing(500)]);
  report("Undoing 500 back ÷ 50 back", far! / near!, 12, `${far!.toFixed(0)} and ${near!.toFixed(0)} ms`);
});
