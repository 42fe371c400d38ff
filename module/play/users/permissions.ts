import { COMMAND_FIELDS, isGmOnly, pickFields, Refusal, text, type Command, type World } from "@fourfold/rules";
import { checkOwner } from "../writer/commit";

/** Refuses what only a GM may do, and acting for another's creature. */
export function checkMayRun(world: World, command: Command): void {
  if ((command.anyway || command.overrides || isGmOnly(world, command)) && !game.user.isGM)
    throw new Refusal(text("refusal.gmOnly"));
  if (command.who !== undefined && world.creatures.has(command.who)) checkOwner(game.user, command.who);
  for (const ally of pickFields(COMMAND_FIELDS, command).allies) {
    const { who, anyway } = pickFields(COMMAND_FIELDS, { ...ally, do: command.do });
    if ((anyway || isGmOnly(world, { ...command, ...ally, do: command.do })) && !game.user.isGM)
      throw new Refusal(text("refusal.gmOnly"));
    if (who !== undefined && world.creatures.has(who)) checkOwner(game.user, who);
  }
}
