import { cardAt, d20s, damage, GENERATIONS, run, stage } from "../card-helpers";
import { MARKUP } from "../sheet-helpers";
import { expect, lastCard, loadDice, notifications, test } from "../table";

declare const game;

for (const generation of GENERATIONS) {
  test(`fault 1, a blind roll shown to its roller; fault 2, a secret kept in one view only; fault 3, a follow-up that names a hidden creature (v${generation})`, async ({
    join,
  }) => {
    const gm = await join("gm", { generation });
    const { hero, goblin, swing, bite } = await stage(gm, { hidden: true, name: MARKUP });
    const [player, other] = await Promise.all([join("player", { generation }), join("player2", { generation })]);
    const commands = [
      { do: "check", who: hero, stat: "will", target: 10 },
      { do: "contest", who: hero, to: [goblin], stat: "strength" },
      damage(1, hero),
      swing,
    ];
    const audiences = { public: [player, other, gm], gm: [player, gm], self: [player], blind: [gm] };
    for (const [mode, audience] of Object.entries(audiences)) {
      await loadDice(player, d20s(9, 4, 16, 15, 1));
      const ids: string[] = [];
      for (const command of commands) {
        const { id, result, refused } = await run(player, command, { mode, apply: mode === "blind" });
        expect([Boolean(result), refused]).toEqual([mode !== "blind", undefined]);
        ids.push(id);
      }
      // Cards are drawn in order, so once this one shows, the one before is settled.
      const marker = await run(gm, { do: "check", who: goblin, stat: "will", dice: [5] });
      for (const page of [player, other, gm]) {
        await cardAt(page, marker.id).waitFor();
        const shown = ids.map((id) =>
          cardAt(page, id)
            .locator(".die-face, .verdict, .figure, [data-card], [data-tooltip-text]:is(.message-content *)")
            .count(),
        );
        expect((await Promise.all(shown)).map(Boolean), mode).toEqual(ids.map(() => audience.includes(page)));
      }
      if (mode !== "blind") continue;
      await cardAt(player, ids.at(-1)!).getByRole("button", { name: /pop/i }).dispatchEvent("click");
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
    await cardAt(player, id).getByRole("button", { name: /pop/i }).dispatchEvent("click");
    await player.locator(".chat-popout .card").waitFor();
    // The markup holds the tooltips too. Foundry draws a card's notification as it does a pop-out.
    const views = player.locator("#chat, .chat-popout, #notifications");
    expect(await views.evaluateAll((all) => all.map(({ innerHTML }) => innerHTML).join())).not.toMatch(/Goblin|Fang/);
    await gm.evaluate(() => game.settings.set("fourfold", "openNpcs", true));
    await expect(cardAt(player, id)).toContainText("Fang");
  });
}
