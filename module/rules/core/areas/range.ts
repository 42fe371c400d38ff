import type { Being } from "../being";
import { COMMAND_FIELDS, type Command } from "../command";
import { integer, optional } from "../fields";
import { pickFields } from "../read";
import type { Resolver } from "../resolver";
import { text, type Text } from "../text";

/** Why a burst cannot be centred this many feet from its user: the item that makes it has a shorter `range`. */
export function outOfRange({ creature }: Being, command: Command, feet: number): Text | undefined {
  const item = creature.items.find(({ id, slug }) => id === command.with || slug === command.with);
  if (!item) return undefined;
  const { range = Infinity } = pickFields({ range: optional(integer(0)) }, item.fields, item.slug);
  const away = Math.round(feet);
  return away > range ? text("area.tooFar", { feet: away, item: item.name, range }) : undefined;
}

export function checkRange(resolver: Resolver, command: Command): void {
  const feet = pickFields(COMMAND_FIELDS, command).zone?.feet;
  const why = feet !== undefined && outOfRange(resolver.who, command, feet);
  if (why) resolver.refuse(why);
}
