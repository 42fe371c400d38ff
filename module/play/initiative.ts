import type { Command, Outcome } from "@fourfold/rules";
import { write } from "../data/write";
import { membersOf, standingIn } from "./fights";

/** After Luck or a reroll has changed an initiative roll, moves all who took their place from it. */
export async function followInitiative(command: Command, old: Outcome, fresh: Outcome): Promise<void> {
  const [was, initiative] = [old.result.total, fresh.result.total];
  if (command.do !== "initiative" || was === initiative) return;
  for (const combat of game.combats.contents) {
    const { fighters, world } = standingIn(combat);
    const { order } = world.table;
    const placed = fighters.filter((one) => one.initiative === was);
    const roller = placed.find(({ id }) => combat.combatants.get(id)?.actor?.uuid === command.who);
    const group = placed.filter((one) => roller && order.groupOf(one, world) === order.groupOf(roller, world));
    for (const combatant of membersOf(
      combat,
      group.map(({ id }) => id),
    ))
      if (combatant.isOwner) await write(combatant, { initiative });
  }
}
