import { inspect, type Command } from "@fourfold/rules";
import type { CreatureModel } from "../data/creature-model";
import { creatureFromUuid } from "../play/creatures/lookup";
import { withUserTargets, selectedCreatures } from "./targets";

/** The ally's attack with the same item as the leader's, or else the ally's first attack. */
function attackOf(ally: CreatureModel, leader: CreatureModel, command: Command): Command {
  const who = ally.parent.uuid;
  if (typeof command.with !== "string") return { ...command, who };
  const slug = leader.creature.item(command.with)?.slug;
  const { items, panels } = inspect(ally.creature);
  const actions = [
    ...items.filter(({ item }) => item.slug === slug),
    ...items,
    ...panels.flatMap(({ lines }) => lines),
  ].flatMap((one) => one.actions ?? []);
  return actions.find((action) => action.command.do === command.do)?.command ?? { ...command, who };
}

/**
 * Returns a function that adds the user's targets to a command. If the attacker is one of several selected tokens, it
 * also adds the others as allies who attack too.
 */
export function groupTargeting(given: Command): (command: Command) => Command {
  const leader = creatureFromUuid(given.who ?? "");
  const selected = selectedCreatures().filter((one) => one.game === leader?.game && one.parent.isOwner);
  if (given.do !== "attack" || !leader || !selected.includes(leader) || selected.length < 2) return withUserTargets;
  const attacks = selected.filter((one) => one !== leader).map((ally) => attackOf(ally, leader, given));
  return (command) => ({
    ...withUserTargets(command),
    allies: attacks
      .map(withUserTargets)
      .map(({ who, with: item, method, places }) => ({ who, with: item, method, places })),
  });
}
