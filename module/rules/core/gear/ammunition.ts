import { choice } from "../fields";
import type { Item } from "../item";
import type { Resolver } from "../resolver";
import { countOf } from "./stock";

export const AMMUNITION = choice(["arrow", "bolt", "bullet"]);

/** The stack that a weapon shoots from. One whose owner lists no ammunition for it shoots uncounted. */
export function ammunitionFor(resolver: Resolver, weapon: Item): Item | undefined {
  const { who } = resolver;
  const stacks = who.itemsOf("ammunition").filter(({ fields }) => fields.ammunition === weapon.fields.ammunition);
  const stack =
    stacks.find((one) => one.equipped && countOf(who.creature, one)) ?? stacks.find((one) => one.equipped) ?? stacks[0];
  if (stack) resolver.requireEquipped(stack);
  return stack;
}
