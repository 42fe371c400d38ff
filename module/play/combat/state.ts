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
import { sameCreature } from "../creatures/lookup";
import { numberOf } from "../cards/chat-log";

/** A combat as the rules see it. */
export interface CombatState {
  fight: Fight;
  fighters: Fighter[];
  world: World;
  /** The slot that is up. */
  up?: Slot;
}

/** Each drop from a compendium imports an actor of its own. Such copies are one kind, unless renamed or given to a player. */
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

/** Foundry's `turn`: the place in its own list of one who is up. */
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

/** The cards that those who are up have posted in this turn, or `since` a later card. */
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

/** The ticks until the next turn of the one who is up: the longest cool-down of what it has used in this one. */
export function coolDownIn(combat: Combat.Implementation, standing: CombatState): number {
  const { world } = standing;
  const used = cardsOfTurn(combat, standing).flatMap(({ command, outcome }) => {
    const creature = sameCreature(command.who ?? "")?.creature;
    return creature && outcome.item ? [world.config.order.coolDown(world, coolDownOf(creature, outcome.item.id))] : [];
  });
  return used.length ? Math.max(1, ...used) : world.config.order.coolDown(world);
}

/** The most feet that a token may move: only what it keeps, once it has given up its movement. */
export function movementLeft(token: string): number {
  const { combat } = game;
  const id = combat?.combatants.find(({ tokenId }) => tokenId === token)?.id;
  if (!combat || !id) return Infinity;
  const { fight, fighters } = combatStateOf(combat);
  return hasGivenUp(fight, id) ? (fighters.find((one) => one.id === id)?.keeps ?? 0) : Infinity;
}
