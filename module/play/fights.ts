import {
  coolDownOf,
  fighterOf,
  hasGivenUp,
  NEW_FIGHT,
  seat,
  type Fight,
  type Fighter,
  type Slot,
  type World,
} from "@fourfold/rules";
import { cardOf } from "../data/card-model";
import { modelOfActor } from "../data/creature-model";
import { worldGame } from "../data/settings";
import { worldOf } from "../data/tables";
import { sameCreature } from "./cast";

/** A combat as the rules see it. */
export interface Standing {
  fight: Fight;
  fighters: Fighter[];
  world: World;
  /** The slot that is up. */
  up?: Slot;
}

export function fightersOf(combat: Combat.Implementation): Fighter[] {
  return combat.combatants.map((combatant) => {
    const model = modelOfActor(combatant.actor);
    const own = model ? fighterOf(model.being) : { tieBreak: 0, out: false, keeps: 0 };
    const kind = model?.npc ? (combatant.actorId ?? undefined) : undefined;
    return {
      ...own,
      id: combatant.id ?? "",
      kind,
      initiative: combatant.initiative ?? null,
      out: own.out || combatant.isDefeated,
    };
  });
}

export function standingIn(combat: Combat.Implementation): Standing {
  const stored = combat.getFlag("fourfold", "fight");
  const saved: Fight = stored ? JSON.parse(stored) : NEW_FIGHT;
  const [fighters, world] = [fightersOf(combat), worldOf(worldGame())];
  const fight = seat(saved, fighters, world);
  return { fight, fighters, world, up: fight.slots.find(({ id }) => id === fight.current) };
}

export const membersOf = (combat: Combat.Implementation, ids: string[] = []): Combatant.Implementation[] =>
  ids.flatMap((id) => combat.combatants.get(id) ?? []);

/** The ticks until the next turn of the one who is up: the longest cool-down of what it has used in this one. */
export function coolDownIn(combat: Combat.Implementation, { up, fight, world }: Standing): number {
  const actors = membersOf(combat, up?.members).map(({ actor }) => actor?.uuid);
  const used = game.messages
    .filter(({ timestamp }) => timestamp > (fight.since ?? 0))
    .flatMap((message) => {
      const { command, outcome } = cardOf(message) ?? {};
      const being = command?.who && actors.includes(command.who) ? sameCreature(command.who)?.being : undefined;
      return being && outcome?.item ? [world.table.order.coolDown(world, coolDownOf(being, outcome.item.id))] : [];
    });
  return used.length ? Math.max(1, ...used) : world.table.order.coolDown(world);
}

/** The most feet that a token may move: only what it keeps, once it has given up its movement. */
export function movementLeft(token: string): number {
  const { combat } = game;
  const id = combat?.combatants.find(({ tokenId }) => tokenId === token)?.id;
  if (!combat || !id) return Infinity;
  const { fight, fighters } = standingIn(combat);
  return hasGivenUp(fight, id) ? (fighters.find((one) => one.id === id)?.keeps ?? 0) : Infinity;
}
