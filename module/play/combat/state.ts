import type { RecordedRoll } from "@fourfold/rules";
import {
  coolDownOf,
  fighterOf,
  hasGivenUp,
  seat,
  sharingRolls,
  slotUp,
  type Edit,
  type Fight,
  type Fighter,
  type Slot,
  type World,
} from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { storedFight } from "../../data/fight-model";
import { worldOf } from "../../data/rules-world";
import { worldGame } from "../../data/settings";
import { findCreature } from "../creatures/lookup";
import { worldHistory } from "../history/stored-history";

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
  const fight = seat(storedFight(combat), fighters, world);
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

export const initiativeEdit = ({ uuid }: Combat.Implementation, combatant: string, to: number | null): Edit => ({
  doc: uuid,
  path: ["combatants", combatant, "initiative"],
  to,
});

/** The commands that the combatants whose turn it is have run in this turn. With `since`, only those after that entry. */
export function commandsOfTurn(
  combat: Combat.Implementation,
  { up, fight }: CombatState,
  since: number = fight.since ?? 0,
): RecordedRoll[] {
  const actors = membersOf(combat, up?.members).map(({ actor }) => actor?.uuid);
  const { entries } = worldHistory();
  return entries
    .slice(entries.findLastIndex(({ number }) => number <= since) + 1)
    .flatMap(({ steps }) => steps)
    .flatMap((step) => (step.type === "command" && !step.undone && !step.automatic ? step.roll : []))
    .filter(
      ({ command: { who, do: name } }) =>
        who && actors.includes(who) && !name.endsWith("Turn") && name !== "initiative",
    );
}

/** The ticks until the current combatant's next turn: the longest cool-down among the items it used in this turn. */
export function coolDownIn(combat: Combat.Implementation, state: CombatState): number {
  const { world } = state;
  const used = commandsOfTurn(combat, state).flatMap(({ command, effects: { item } }) => {
    const creature = findCreature(command.who ?? "")?.creature;
    return creature && item ? [world.config.order.coolDown(world, coolDownOf(creature, item))] : [];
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
