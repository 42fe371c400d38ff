import type { Being } from "../../../core/being";
import type { Resolver } from "../../../core/resolver";
import type { RollOptions } from "../../../core/rolls/influences";
import { named, text } from "../../../core/text";
import { ATTACK_RULINGS } from "./rulings";

const SQUARE = 5;

/** Refuses a blow at a target that the canvas puts out of reach. With no canvas, anyone is in reach. */
export function checkReach(resolver: Resolver, target: Being, places: RollOptions["places"], long: boolean): void {
  const { who, world } = resolver;
  const { distance = 0, apart = [distance, 0] } = places[target.id] ?? {};
  const { sizes } = world.game;
  const larger = sizes.indexOf(who.creature.size) - sizes.indexOf("medium");
  const natural = world.compute(ATTACK_RULINGS.naturalReach, { larger: Math.max(0, larger) });
  const reach = natural + (long ? SQUARE : 0);
  // Whole squares, since a metric map's 1.5 m is a little short of 5 ft.
  const feet = apart.map((along) => Math.round(along / SQUARE) * SQUARE);
  const beyond = Math.max(...feet) > reach;
  const corner = larger < 0 && Math.min(...feet) > natural;
  if ((beyond || corner) && world.ruling(ATTACK_RULINGS.holdToReach))
    resolver.refuse(
      text(`defined.attack.${beyond ? "beyond" : "corner"}`, { target: named(target.id), who: named(who.id), reach }),
    );
}
