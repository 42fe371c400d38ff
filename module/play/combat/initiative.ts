import { groupsOf, type Command, type Outcome } from "@fourfold/rules";
import type { PostedCard } from "../cards/posted-card";
import { cardsOfTurn, setInitiative, combatStateOf } from "./state";

/** Whether the card is an initiative roll and someone has acted since. Changing it then could skip or repeat a turn. */
export function isInitiativeLocked({ card: { command }, cause }: PostedCard): boolean {
  if (command.do !== "initiative") return false;
  return game.combats.some((combat) => {
    if (!combat.combatants.some(({ actor }) => actor?.uuid === command.who)) return false;
    const state = combatStateOf(combat);
    const { step, since = 0, turns, acted } = state.fight;
    const turnEnded = cause.at <= since && (Object.keys(turns).length > 0 || acted.length > 0);
    return step > 0 && (turnEnded || cardsOfTurn(combat, state, Math.max(since, cause.at)).length > 0);
  });
}

/** After Luck or a reroll changes an initiative roll, updates every combatant who shared that roll. */
export async function updateInitiative(command: Command, old: Outcome, fresh: Outcome): Promise<void> {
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
