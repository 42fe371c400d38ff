import { COMMAND_FIELDS, isGmOnly, named, pickFields, Refusal, text, type Command, type World } from "@fourfold/rules";
import { requireCreature } from "../creatures/lookup";

export function checkOwner(user: User.Implementation, id: string): void {
  if (!requireCreature(id).parent.testUserPermission(user, "OWNER"))
    throw new Refusal(text("refusal.notOwner", { who: named(id) }));
}

/** Throws if a player uses a GM-only option, or acts for a creature that they do not own. */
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
