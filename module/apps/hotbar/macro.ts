import { inspect, named, Refusal, text, type Command, type PreparedCreature } from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { creatureFromUuid } from "../../play/creatures/lookup";
import { tryAndNotify } from "../../play/users/notify";
import { launch } from "../rolling/launch";
import { isSecondClick } from "../shared/clicks";

/**
 * What a hotbar macro stores: a button or an item from an actor's sheet. With no `command`, it runs the item's first
 * action.
 */
export interface Shortcut {
  actor: string;
  command?: Command;
  item?: { id: string; slug: string; name: string };
}

/** If the item has been replaced since the macro was made, it is found by its slug. */
function commandOfItem(
  creature: PreparedCreature,
  { id, slug, name }: NonNullable<Shortcut["item"]>,
  dragged?: Command,
): Command {
  const { items } = inspect(creature);
  const found = items.find(({ item }) => item.id === id) ?? items.find(({ item }) => item.slug === slug);
  if (!found) throw new Refusal(text("hotbar.noItem", { who: named(creature.id), item: name }));
  const own = { who: creature.id, with: found.item.id };
  if (dragged) return { ...dragged, ...own };
  if (!found.equipped) throw new Refusal(text("refusal.unequipped", { item: name }));
  return found.actions[0]?.command ?? { do: "use", ...own };
}

/** Prefers a selected token of the same actor, so that one macro works for every goblin. */
async function launchShortcut({ actor, command, item }: Shortcut, skipDialog: boolean): Promise<void> {
  const sameActor = selectedCreatures().filter(({ parent }) => parent.id === actor.split(".").at(-1));
  const model = sameActor.find(({ parent }) => parent.uuid === actor) ?? sameActor[0] ?? creatureFromUuid(actor);
  if (!model) throw new Refusal(text("hotbar.gone"));
  const { creature } = model;
  const moved: Command | undefined =
    command && JSON.parse(JSON.stringify(command), (_key, value: unknown) => (value === actor ? creature.id : value));
  const whole = item ? commandOfItem(creature, item, moved) : moved;
  if (whole) await launch(whole, skipDialog);
}

/** What a hotbar macro calls. */
export async function runShortcut(shortcut: Shortcut, skipDialog: boolean = false): Promise<void> {
  if (!isSecondClick()) await tryAndNotify(() => launchShortcut(shortcut, skipDialog));
}
