import { outOfReach, type Command, type Text, type World } from "@fourfold/rules";
import { combatsOf, encounterOf } from "./state";
/** What the table should know before it accepts a command: that it is out of turn, a second action or out of reach. */
export function warningsFor(world: World, command: Command, answersOffer: boolean): Text[] {
  if (!command.who || answersOffer) return [];
  const creature = world.creature(command.who);
  const combat = combatsOf(command.who).find(({ started }) => started);
  const objection = combat && encounterOf(combat).objectionTo(creature, command);
  return [...(objection ? [objection] : []), ...outOfReach(creature, command)];
}
