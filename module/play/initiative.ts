import { groupsOf, type Command, type Outcome } from "@fourfold/rules";
import { setInitiative, standingIn } from "./fights";

/** After Luck or a reroll has changed an initiative roll, moves all who took their place from it. */
export async function followInitiative(command: Command, old: Outcome, fresh: Outcome): Promise<void> {
  if (command.do !== "initiative") return;
  const initiative = Number(fresh.result.total);
  for (const combat of game.combats.contents) {
    const { fighters, world } = standingIn(combat);
    const placed = fighters.filter((one) => one.initiative === old.result.total);
    const group = groupsOf(placed, world).find((members) =>
      members.some(({ id }) => combat.combatants.get(id)?.actor?.uuid === command.who),
    );
    await setInitiative(combat, group?.map(({ id }) => ({ id, initiative })) ?? []);
  }
}
