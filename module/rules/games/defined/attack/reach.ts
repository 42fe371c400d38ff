import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { inSquares, SQUARE } from "../../../core/values/units";
import type { Resolver } from "../../../core/rolls/resolver";
import type { RollOptions } from "../../../core/rolls/modifiers";
import { named, text } from "../../../core/values/text";
import { ATTACK_RULINGS } from "./rulings";

/** Refuses a melee attack on a target that is out of reach. Without a map, every target is in reach. */
export function checkReach(
  resolver: Resolver,
  target: PreparedCreature,
  places: RollOptions["places"],
  long: boolean,
): void {
  const { who, world } = resolver;
  const { distance = 0, apart = [distance, 0] } = places[target.id] ?? {};
  const { sizes } = world.game;
  const larger = sizes.indexOf(who.source.size) - sizes.indexOf("medium");
  const natural = world.compute(ATTACK_RULINGS.naturalReach, { larger: Math.max(0, larger) });
  const reach = natural + (long ? SQUARE : 0);
  const feet = apart.map(inSquares);
  const beyond = Math.max(...feet) > reach;
  const corner = larger < 0 && Math.min(...feet) > natural;
  if ((beyond || corner) && world.ruling(ATTACK_RULINGS.holdToReach))
    resolver.refuse(
      text(`defined.attack.${beyond ? "beyond" : "corner"}`, { target: named(target.id), who: named(who.id), reach }),
    );
}
