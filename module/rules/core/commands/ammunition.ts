import { choice } from "../values/fields";
import type { Item } from "../world/item";
import type { Resolver } from "../rolls/resolver";
import { countOf } from "../world/stock";

export const AMMUNITION = choice(["arrow", "bolt", "bullet"]);

/** The stack of ammunition that a weapon uses. If the owner lists none of the right kind, shots are not counted. */
export function ammunitionFor(resolver: Resolver, weapon: Item): Item | undefined {
  const { who } = resolver;
  const stacks = who.itemsOf("ammunition").filter(({ fields }) => fields.ammunition === weapon.fields.ammunition);
  const stack =
    stacks.find((one) => one.equipped && countOf(who.source, one)) ?? stacks.find((one) => one.equipped) ?? stacks[0];
  if (stack) resolver.requireEquipped(stack);
  return stack;
}
