import { inspect, type Command } from "@fourfold/rules";
import type { CreatureModel } from "../data/creature-model";
import { creatureAt } from "../play/creatures/lookup";
import { aimed, selectedCreatures } from "./targets";

/** The ally's attack of the same name, or else its first. */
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

/** As `aimed`. An attack by one of several selected tokens is made by them all. */
export function aimedTogether(given: Command): (command: Command) => Command {
  const leader = creatureAt(given.who ?? "");
  const selected = selectedCreatures().filter((one) => one.game === leader?.game && one.parent.isOwner);
  if (given.do !== "attack" || !leader || !selected.includes(leader) || selected.length < 2) return aimed;
  const attacks = selected.filter((one) => one !== leader).map((ally) => attackOf(ally, leader, given));
  return (command) => ({
    ...aimed(command),
    allies: attacks.map(aimed).map(({ who, with: item, method, places }) => ({ who, with: item, method, places })),
  });
}
