import { inspect, named, Refusal, text, type Action, type PreparedCreature, type Command } from "@fourfold/rules";
import { selectedCreatures } from "../../canvas/targets";
import { modelOfActor } from "../../data/creature-model";
import { translatorFor } from "../../data/localize";
import { unchecked } from "../../data/write";
import { creatureAt } from "../../play/creatures/lookup";
import { launch } from "../rolling/launch";

/** A button or an item of one actor's sheet. With no `command`, the item does what it then offers first. */
export interface Shortcut {
  actor: string;
  command?: Command;
  item?: { id: string; slug: string; name: string };
}

export interface Dragged {
  uuid?: string;
  fourfold?: Pick<Shortcut, "actor" | "command"> & { name: string };
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function actionFor(creature: PreparedCreature, command: Command): Action | undefined {
  const { stats, items, panels } = inspect(creature);
  return [...stats, ...items, ...panels.flatMap(({ lines }) => lines)]
    .flatMap(({ actions = [] }) => actions)
    .find((action) => same(action.command, command));
}

export async function assignMacro({ uuid, fourfold: button }: Dragged, slot: number): Promise<void> {
  const dropped = uuid ? await fromUuid(uuid) : undefined;
  const source = dropped instanceof Item ? dropped : undefined;
  const model = button ? creatureAt(button.actor) : modelOfActor(source?.parent);
  if (!model) return;
  const { creature, parent: actor } = model;
  const say = translatorFor(model.game);
  const id = source?.id ?? "";
  const item = source && { id, slug: creature.item(id)?.slug ?? id, name: source.name };
  const shortcut: Shortcut = { actor: actor.uuid, command: button?.command, item };
  const { label = button?.name, subject } = (button?.command && actionFor(creature, button.command)) ?? {};
  const name = say(subject ? text("hotbar.name", { label: label ?? "", subject }) : (label ?? item?.name ?? ""));
  // JSON, so that no name can become code.
  const command = `await game.system.api.shortcut(${JSON.stringify(shortcut)}, event?.shiftKey);`;
  const macro =
    game.macros.find((one) => one.command === command && one.isAuthor) ??
    (await Macro.create(unchecked({ name, type: "script", img: source?.img ?? actor.img, command })));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An item that was replaced is found by its slug. */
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

/** A selected token of the same actor comes first, so that one macro serves every goblin. */
export async function follow({ actor, command, item }: Shortcut, skipDialog: boolean): Promise<void> {
  const kin = selectedCreatures().filter(({ parent }) => parent.id === actor.split(".").at(-1));
  const model = kin.find(({ parent }) => parent.uuid === actor) ?? kin[0] ?? creatureAt(actor);
  if (!model) throw new Refusal(text("hotbar.gone"));
  const { creature } = model;
  const moved: Command | undefined =
    command && JSON.parse(JSON.stringify(command), (_key, value: unknown) => (value === actor ? creature.id : value));
  const whole = item ? commandOfItem(creature, item, moved) : moved;
  if (whole) await launch(whole, skipDialog);
}
