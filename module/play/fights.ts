import {
  coolDownOf,
  fighterOf,
  hasGivenUp,
  NEW_FIGHT,
  seat,
  sharingRolls,
  type Fight,
  type Fighter,
  type Slot,
  type World,
} from "@fourfold/rules";
import { cardOf, type Card } from "../data/card-model";
import { modelOfActor } from "../data/creature-model";
import { worldGame } from "../data/settings";
import { worldOf } from "../data/tables";
import { unchecked } from "../data/write";
import { sameCreature } from "./cast";

/** A combat as the rules see it. */
export interface Standing {
  fight: Fight;
  fighters: Fighter[];
  world: World;
  /** The slot that is up. */
  up?: Slot;
}

function fightersOf(combat: Combat.Implementation): Fighter[] {
  return combat.combatants.map((combatant) => {
    const model = modelOfActor(combatant.actor);
    const own = model ? fighterOf(model.being) : { lead: 0, tieBreak: 0, out: false, keeps: 0 };
    const kind = model?.npc ? (combatant.actorId ?? undefined) : undefined;
    const friendly = combatant.token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
    return {
      ...own,
      id: combatant.id ?? "",
      kind,
      side: friendly || (model && !model.npc) ? "party" : "enemies",
      initiative: combatant.initiative ?? null,
      out: own.out || combatant.isDefeated,
    };
  });
}

export function standingIn(combat: Combat.Implementation): Standing {
  const stored = combat.getFlag("fourfold", "fight");
  const saved: Fight = stored ? JSON.parse(stored) : NEW_FIGHT;
  const world = worldOf(worldGame());
  const fighters = sharingRolls(fightersOf(combat), world);
  const fight = seat(saved, fighters, world);
  return { fight, fighters, world, up: fight.slots.find(({ id }) => id === fight.current) };
}

export const membersOf = (combat: Combat.Implementation, ids: string[] = []): Combatant.Implementation[] =>
  ids.flatMap((id) => combat.combatants.get(id) ?? []);

export async function setInitiative(
  combat: Combat.Implementation,
  rolls: Pick<Fighter, "id" | "initiative">[],
): Promise<void> {
  const updates = rolls
    .filter(({ id, initiative }) => membersOf(combat, [id]).some((one) => one.isOwner && one.initiative !== initiative))
    .map(({ id, initiative }) => unchecked({ _id: id, initiative }));
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** The cards that those who are up have posted in this turn. */
export function cardsOfTurn(combat: Combat.Implementation, { up, fight }: Standing): Card[] {
  const actors = membersOf(combat, up?.members).map(({ actor }) => actor?.uuid);
  return game.messages
    .filter(({ timestamp }) => timestamp > (fight.since ?? 0))
    .flatMap((message) => cardOf(message) ?? [])
    .filter(({ command }) => command.who && actors.includes(command.who) && !command.do.endsWith("Turn"));
}

/** The ticks until the next turn of the one who is up: the longest cool-down of what it has used in this one. */
export function coolDownIn(combat: Combat.Implementation, standing: Standing): number {
  const { world } = standing;
  const used = cardsOfTurn(combat, standing).flatMap(({ command, outcome }) => {
    const being = sameCreature(command.who ?? "")?.being;
    return being && outcome.item ? [world.table.order.coolDown(world, coolDownOf(being, outcome.item.id))] : [];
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
