import { groupsOf, type Command, type Outcome } from "@fourfold/rules";
import type { PostedCard } from "../cards/posted-card";
import { cardsOfTurn, setInitiative, combatStateOf } from "./state";

/** Whether it is an initiative roll after which someone has acted. A new place could then cost a turn or win one. */
export function isSettled({ card: { command }, cause }: PostedCard): boolean {
  if (command.do !== "initiative") return false;
  return game.combats.some((combat) => {
    if (!combat.combatants.some(({ actor }) => actor?.uuid === command.who)) return false;
    const standing = combatStateOf(combat);
    const { step, since = 0, turns, acted } = standing.fight;
    const turnEnded = cause.at <= since && (Object.keys(turns).length > 0 || acted.length > 0);
    return step > 0 && (turnEnded || cardsOfTurn(combat, standing, Math.max(since, cause.at)).length > 0);
  });
}

/** After Luck or a reroll has changed an initiative roll, moves all who took their place from it. */
export async function followInitiative(command: Command, old: Outcome, fresh: Outcome): Promise<void> {
  if (command.do !== "initiative") return;
  const initiative = Number(fresh.result.total);
  for (const combat of game.combats.contents) {
    const { fighters, world } = combatStateOf(combat);
    const placed = fighters.filter((one) => one.initiative === old.result.total);
    const group = groupsOf(placed, world).find((members) =>
      members.some(({ id }) => combat.combatants.get(id)?.actor?.uuid === command.who),
    );
    await setInitiative(combat, group?.map(({ id }) => ({ id, initiative })) ?? []);
  }
}
