import { copyOfFight, type Fight } from "../combat/fight";
import { sharingRolls } from "../combat/groups";
import { makeMove, type Move } from "../combat/move";
import { MoveInProgress } from "../combat/move-in-progress";
import { seat, slotUp } from "../combat/slots";
import { areaOf } from "../commands/area";
import { specOf } from "../commands/resolve";
import type { RecordedRoll } from "../history/entry";
import type { History } from "../history/history";
import type { Side } from "../world/turn-order";
import { feetTo } from "../rolls/distance";
import { ROLL_FIELDS } from "../rolls/modifiers";
import type { Command } from "../values/command";
import { SECONDS } from "../values/durations";
import { pickFields } from "../values/read";
import { named, text, type Text } from "../values/text";
import { SQUARE } from "../values/units";
import type { PreparedCreature } from "../world/prepared-creature";
import { SIDES, type Fighter, type Slot, type TimeEvent } from "../world/turn-order";
import type { World } from "../world/world";
import { reachOf, takesTurn, type ActionTaken } from "./actions";

/** What a move in the tracker comes to. */
export interface Moved {
  fight: Fight;
  events: TimeEvent[];
  /** Whether another slot is up now. */
  turned: boolean;
}

/** The round that Foundry shows at this second of a fight. */
export const roundAt = (second: number): number => 1 + Math.floor(second / SECONDS.rounds);

/** The commands in the history after the entry `since` that these creatures chose to run. */
export function rollsSince(history: History, since: number, creatures: (string | undefined)[]): RecordedRoll[] {
  const { entries } = history;
  return entries
    .slice(entries.findLastIndex(({ number }) => number <= since) + 1)
    .flatMap(({ steps }) => steps)
    .flatMap((step) =>
      step.type === "command" && !step.undone && !step.automatic && !step.answers.length ? step.roll : [],
    )
    .filter(({ command: { who, do: name } }) => who && creatures.includes(who) && !/Turn$|^initiative$/.test(name));
}

/** A fight as it stands: who takes part, whose turn it is, and what has been done in that turn. */
export class Encounter {
  readonly fight: Fight;
  readonly fighters: Fighter[];
  /** What those who are up have done in this turn. */
  actions: ActionTaken[] = [];

  /** Only the rules of `world` and its clock are used. The encounter works on its own copy of `fight`. */
  constructor(
    readonly world: World,
    fight: Fight,
    fighters: Fighter[],
  ) {
    this.fighters = fighters.some(({ initiative }) => initiative === null) ? sharingRolls(fighters, world) : fighters;
    this.fight = seat(copyOfFight(fight), this.fighters, world);
  }

  /** The slot whose turn it is. */
  get up(): Slot | undefined {
    return slotUp(this.fight);
  }

  /** The fighters of the slot that is up. */
  get acting(): Fighter[] {
    const members = this.up?.members ?? [];
    return this.fighters.filter(({ id }) => members.includes(id));
  }

  /** The ticks until those who are up act again: the longest cool-down among the items that they used. */
  get coolDown(): number {
    let longest: number | undefined;
    for (const { coolDown } of this.actions) if (coolDown !== undefined) longest = Math.max(longest ?? 1, coolDown);
    return longest ?? this.world.config.order.coolDown(this.world);
  }

  /** The seconds that bring game time to a whole round, by which a reaction knows that its round is over. */
  get secondsBehind(): number {
    const { rounds, secondsPerTick: length } = this.world.config.order;
    return rounds ? (((this.fight.told.second - this.world.now) % length) + length) % length : 0;
  }

  /** Whether any turn, or any part of a shared one, has ended. */
  get anyTurnEnded(): boolean {
    return Object.keys(this.fight.turns).length > 0 || this.fight.acted.length > 0;
  }

  /** The side that still has someone in the fight once the other has nobody. */
  get winner(): Side | undefined {
    const left = SIDES.filter((side) => this.fighters.some((one) => one.side === side && !one.out && !one.down));
    return left.length === 1 ? left[0] : undefined;
  }

  /** What a move would come to. The encounter itself does not change. */
  after(move: Move): Moved {
    const ticks = move.ticks ?? (move.do === "next" ? this.coolDown : undefined);
    const underway = this.actions.length > 0;
    const { fight, events } = makeMove(this.fight, this.fighters, { ...move, ticks, underway }, this.world);
    return { fight, events, turned: fight.current !== this.fight.current || fight.now !== this.fight.now };
  }

  /** Ends the turn and starts the next, in place. */
  nextTurn(): TimeEvent[] {
    const move = new MoveInProgress(this.fight, this.fighters);
    move.endTurn(this.coolDown);
    move.startNextTurn(this.world.config.order);
    this.fight.step += 1;
    this.actions = [];
    return move.events;
  }

  /** Why a creature should not run this command now. The table is told, and the roll goes ahead. */
  objectionTo(creature: PreparedCreature, command: Command): Text | undefined {
    const own = this.fighters.filter((one) => one.creature === creature.id);
    if (!this.fight.step || !own.length || !takesTurn(creature, command)) return undefined;
    const up = this.up?.kind === "turn" ? this.acting.filter((one) => own.includes(one)) : [];
    if (up.every(({ id }) => this.fight.acted.includes(id))) return text("encounter.outOfTurn");
    const taken = this.actions.filter((action) => action.who === creature.id && action.takesTurn);
    return taken.length >= up.length ? text("encounter.secondAction") : undefined;
  }
}

/** Says which of a command's targets are beyond its reach or range, by the distances in its `places`. */
export function outOfReach(creature: PreparedCreature, command: Command): Text[] {
  const { world } = creature;
  const { places } = pickFields({ places: ROLL_FIELDS.places }, command);
  const targets = specOf(world, command.do)?.takesTurn && !areaOf(creature, command) ? (command.to ?? []) : [];
  const far = targets.filter((id) => feetTo({ id }, places) > SQUARE);
  const reach = far.length ? reachOf(creature, command) : Infinity;
  return far
    .filter((id) => feetTo({ id }, places) > reach)
    .map((id) => text("encounter.outOfReach", { who: named(id), feet: feetTo({ id }, places), reach }));
}
