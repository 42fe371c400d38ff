import { cardAt, d20s, GENERATIONS, run, stage } from "./card-helpers";
import { MARKUP } from "./sheet-helpers";
import { expect, lastCard, loadDice, notifications, test } from "./table";

declare const game;

for (const generation of GENERATIONS) {
  test(`roll modes and hidden creatures, on v${generation}`, async ({ join }) => {
    const gm = await join("gm", { generation });
    const { hero, goblin, swing, bite } = await stage(gm, { hidden: true, name: MARKUP });
    const [player, other] = await Promise.all([join("player", { generation }), join("player2", { generation })]);
    const audiences = { public: [player, other, gm], gm: [player, gm], self: [player], blind: [gm] };
    for (const [mode, audience] of Object.entries(audiences)) {
      await loadDice(player, d20s(15, 1));
      const { id, result, refused } = await run(player, swing, { mode, apply: mode === "blind" });
      expect([Boolean(result), refused]).toEqual([mode !== "blind", undefined]);
      // Cards are drawn in order, so once this one shows, the one before is settled.
      const marker = await run(gm, { do: "check", who: goblin, stat: "will", dice: [5] });
      for (const page of [player, other, gm]) {
        await cardAt(page, marker.id).waitFor();
        const shown = await cardAt(page, id).locator(".die-face, .verdict, [data-card]").count();
        expect(shown > 0, mode).toBe(audience.includes(page));
      }
      if (mode !== "blind") continue;
      await cardAt(player, id).getByRole("button", { name: /pop/i }).dispatchEvent("click");
      await expect(player.locator(".chat-popout .message-content")).toHaveText("This is for other eyes.");
    }

    const { id } = await run(gm, bite, { apply: true });
    await loadDice(player, d20s(2));
    await cardAt(player, id).locator(".offer").dispatchEvent("click", { shiftKey: true });
    await expect(lastCard(player)).toContainText("Failure");
    await run(player, { do: "check", who: goblin, stat: "will" });
    await expect(notifications(player).last()).toContainText("You do not own Someone.");
    await run(other, { do: "check", who: hero, stat: "will" });
    await expect(notifications(other).last()).toContainText(MARKUP);
    expect(await player.locator("#chat").innerHTML()).not.toMatch(/Goblin|Fang/);
    await gm.evaluate(() => game.settings.set("fourfold", "openNpcs", true));
    await expect(cardAt(player, id)).toContainText("Fang");
  });
}
