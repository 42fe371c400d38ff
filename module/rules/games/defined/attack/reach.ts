import type { RollOptions } from "../../../core/rolls/modifiers";
import type { Resolver } from "../../../core/rolls/resolver";
import { named, text } from "../../../core/values/text";
import { inSquares, SQUARE } from "../../../core/values/units";
import type { Item } from "../../../core/world/item";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { ATTACK_RULINGS } from "./rulings";

const sizesAboveMedium = ({ source, world }: PreparedCreature): number =>
  world.game.sizes.indexOf(source.size) - world.game.sizes.indexOf("medium");

const naturalReach = (creature: PreparedCreature): number =>
  creature.world.compute(ATTACK_RULINGS.naturalReach, { larger: Math.max(0, sizesAboveMedium(creature)) });

export const reachWith = (creature: PreparedCreature, item: Item | undefined): number =>
  naturalReach(creature) + (item?.fields.reach ? SQUARE : 0);

/** Refuses a melee attack on a target that is out of reach. Without a map, every target is in reach. */
export function checkReach(
  resolver: Resolver,
  target: PreparedCreature,
  places: RollOptions["places"],
  long: boolean,
): void {
  const { who, world } = resolver;
  const { distance = 0, apart = [distance, 0] } = places[target.id] ?? {};
  const larger = sizesAboveMedium(who);
  const natural = naturalReach(who);
  const reach = natural + (long ? SQUARE : 0);
  const feet = apart.map(inSquares);
  const beyond = Math.max(...feet) > reach;
  const corner = larger < 0 && Math.min(...feet) > natural;
  if ((beyond || corner) && world.ruling(ATTACK_RULINGS.holdToReach))
    resolver.refuse(
      text(`defined.attack.${beyond ? "beyond" : "corner"}`, { target: named(target.id), who: named(who.id), reach }),
    );
}
