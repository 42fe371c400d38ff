import { groupsOf, type Command, type CommandStep, type Edit, type HistoryEntry, type Outcome } from "@fourfold/rules";
import { mayWrite } from "../history/documents";
import { actionsSince, combatsOf, encounterOf, initiativeEdit } from "./state";

/** Whether the card is an initiative roll and someone has acted since. Changing it then could skip or repeat a turn. */
export function isInitiativeLocked({ number }: HistoryEntry, { roll: { command } }: CommandStep): boolean {
  if (command.do !== "initiative") return false;
  return combatsOf(command.who)
    .map(encounterOf)
    .some((encounter) => {
      const { step, since = 0 } = encounter.fight;
      const turnEnded = number <= since && encounter.anyTurnEnded;
      return step > 0 && (turnEnded || actionsSince(encounter, Math.max(since, number)).length > 0);
    });
}

/** After Luck or a reroll changes an initiative roll, the new initiative of every combatant who shared that roll. */
export function initiativeEditsAfter(command: Command, old: Outcome, fresh: Outcome): Edit[] {
  if (command.do !== "initiative") return [];
  return game.combats.contents.flatMap((combat) => {
    const { fighters, world } = encounterOf(combat);
    const placed = fighters.filter((one) => one.initiative === old.result.total);
    const group = groupsOf(placed, world).find((members) =>
      members.some(({ id }) => combat.combatants.get(id)?.actor?.uuid === command.who),
    );
    return (group ?? [])
      .map(({ id }) => initiativeEdit(combat, id, Number(fresh.result.total)))
      .filter((edit) => mayWrite(game.user, edit));
  });
}
