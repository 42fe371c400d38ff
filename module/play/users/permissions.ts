import {
  changedBy,
  COMMAND_FIELDS,
  isGmOnly,
  named,
  pickFields,
  Refusal,
  text,
  type Change,
  type ChangeSet,
  type Command,
  type World,
} from "@fourfold/rules";
import { findCreature, requireCreature } from "../creatures/lookup";

export function checkOwner(user: User.Implementation, id: string): void {
  if (!requireCreature(id).parent.testUserPermission(user, "OWNER"))
    throw new Refusal(text("refusal.notOwner", { who: named(id) }));
}

/** Throws if a player uses a GM-only option, or acts for a creature that they do not own. */
export function checkMayRun(user: User.Implementation, world: World, command: Command): void {
  if ((command.anyway || command.overrides || isGmOnly(world, command)) && !user.isGM)
    throw new Refusal(text("refusal.gmOnly"));
  if (command.who !== undefined && world.creatures.has(command.who)) checkOwner(user, command.who);
  for (const ally of pickFields(COMMAND_FIELDS, command).allies) {
    const { who, anyway } = pickFields(COMMAND_FIELDS, { ...ally, do: command.do });
    if ((anyway || isGmOnly(world, { ...command, ...ally, do: command.do })) && !user.isGM)
      throw new Refusal(text("refusal.gmOnly"));
    if (who !== undefined && world.creatures.has(who)) checkOwner(user, who);
  }
}

/** A player moves the clock only by resting or preparing spells, never during a fight, and only through a GM's client. */
export function checkClock(user: User.Implementation, changes: Change[]): void {
  for (const change of user.isGM ? [] : changes) {
    if (change.kind === "time" && (change.gmOnly || !game.users.activeGM))
      throw new Refusal(text(change.gmOnly ? "time.gmOnly" : "time.noGm"));
    if (change.kind === "time" && game.combats.some(({ started }) => started)) throw new Refusal(text("time.inFight"));
  }
}

/** A player changes only their own creatures. They may ward another player's character, but not an NPC. */
export function checkMayApply(user: User.Implementation, changeSet: ChangeSet): void {
  const warded = changeSet.changes.flatMap((change) => (change.kind === "mark" && change.protects) || []);
  for (const id of [...changedBy(changeSet), ...warded.filter((one) => findCreature(one)?.npc)]) {
    if (!game.user.isGM && !requireCreature(id).parent.isOwner) throw new Refusal(text("refusal.noGm"));
    checkOwner(user, id);
  }
  checkClock(user, changeSet.changes);
}
