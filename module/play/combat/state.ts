import {
  coolDownOf,
  fighterOf,
  hasGivenUp,
  NEW_FIGHT,
  seat,
  sharingRolls,
  slotUp,
  type Fight,
  type Fighter,
  type Slot,
  type World,
} from "@fourfold/rules";
import { cardOf, type Card } from "../../data/card-model";
import { modelOfActor } from "../../data/creature-model";
import { storedFight } from "../../data/fight";
import { worldGame } from "../../data/settings";
import { worldOf } from "../../data/rules-world";
import { unchecked } from "../../data/write";
import { findCreature } from "../creatures/lookup";
import { numberOf } from "../cards/chat-log";

/** A combat as the rules see it. */
export interface CombatState {
  fight: Fight;
  fighters: Fighter[];
  world: World;
  /** The slot whose turn it is. */
  up?: Slot;
}

/**
 * The key by which identical NPCs are grouped. Each drop from a compendium imports a new actor, so copies of one entry
 * share a key unless they were renamed or given to a player.
 */
function kindOf({ actorId, token }: Combatant.Implementation): string | undefined {
  const actor = game.actors.get(actorId ?? "");
  const source = actor?._stats.compendiumSource;
  return source && !actor.hasPlayerOwner ? [source, actor.name, token?.disposition].join("/") : (actorId ?? undefined);
}

function fightersOf(combat: Combat.Implementation): Fighter[] {
  return combat.combatants.map((combatant) => {
    const model = modelOfActor(combatant.actor);
    const own = model ? fighterOf(model.creature) : { lead: 0, tieBreak: 0, out: false, keeps: 0 };
    const kind = model?.npc ? kindOf(combatant) : undefined;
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

export function combatStateOf(combat: Combat.Implementation): CombatState {
  const world = worldOf(worldGame());
  const fighters = sharingRolls(fightersOf(combat), world);
  const fight = seat(storedFight(combat) ?? NEW_FIGHT, fighters, world);
  return { fight, fighters, world, up: slotUp(fight) };
}

export const membersOf = (combat: Combat.Implementation, ids: string[] = []): Combatant.Implementation[] =>
  ids.flatMap((id) => combat.combatants.get(id) ?? []);

/** The value for Foundry's `combat.turn`: the index in `combat.turns` of a combatant whose turn it is. */
export function turnIn(combat: Combat.Implementation, fight: Fight): number | null {
  const members = combat.turns.filter(({ id }) => slotUp(fight)?.members.includes(id ?? ""));
  const up = members.find(({ isDefeated }) => !isDefeated) ?? members[0];
  return up ? combat.turns.indexOf(up) : null;
}

export async function setInitiative(
  combat: Combat.Implementation,
  rolls: Pick<Fighter, "id" | "initiative">[],
): Promise<void> {
  const updates = rolls
    .filter(({ id, initiative }) => membersOf(combat, [id]).some((one) => one.isOwner && one.initiative !== initiative))
    .map(({ id, initiative }) => unchecked({ _id: id, initiative }));
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/**
 * The cards posted in this turn by the combatants whose turn it is. With `since`, only those after that card number.
 */
export function cardsOfTurn(
  combat: Combat.Implementation,
  { up, fight }: CombatState,
  since: number = fight.since ?? 0,
): Card[] {
  const actors = membersOf(combat, up?.members).map(({ actor }) => actor?.uuid);
  return game.messages
    .filter((message) => numberOf(message) > since)
    .flatMap((message) => cardOf(message) ?? [])
    .filter(
      ({ command }) =>
        command.who && actors.includes(command.who) && !command.do.endsWith("Turn") && command.do !== "initiative",
    );
}

/** The ticks until the current combatant's next turn: the longest cool-down among the items it used in this turn. */
export function coolDownIn(combat: Combat.Implementation, state: CombatState): number {
  const { world } = state;
  const used = cardsOfTurn(combat, state).flatMap(({ command, outcome }) => {
    const creature = findCreature(command.who ?? "")?.creature;
    return creature && outcome.item ? [world.config.order.coolDown(world, coolDownOf(creature, outcome.item.id))] : [];
  });
  return used.length ? Math.max(1, ...used) : world.config.order.coolDown(world);
}

/** The limit in feet on a token's movement. There is none unless it gave up its movement this turn. */
export function movementLeft(token: string): number {
  const { combat } = game;
  const id = combat?.combatants.find(({ tokenId }) => tokenId === token)?.id;
  if (!combat || !id) return Infinity;
  const { fight, fighters } = combatStateOf(combat);
  return hasGivenUp(fight, id) ? (fighters.find((one) => one.id === id)?.keeps ?? 0) : Infinity;
}
