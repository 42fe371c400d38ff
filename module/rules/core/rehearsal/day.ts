import { NEW_FIGHT, type Fight } from "../combat/fight";
import { fighterOf } from "../combat/fighter";
import { groupsOf, isTied } from "../combat/groups";
import { commandHooks } from "../commands/hooks";
import { Encounter, roundAt } from "../encounter/encounter";
import type { Option } from "../encounter/options";
import { Tactics, type Choice } from "../encounter/tactics";
import type { DiceSupply } from "../rolls/tray";
import type { KnownCommand, Simulation } from "../simulation/simulation";
import { SECONDS } from "../values/durations";
import type { Fighter } from "../world/turn-order";
import type { Member, RehearsalPlan } from "./plan";

/** A fight that nobody has won after this many rounds is a draw. */
export const MOST_ROUNDS = 50;
/** A limit on rerolling ties, in case the dice always tie. */
const MOST_REROLLS = 10;

/** How one day went. A plain rehearsal is a day of one fight. */
export interface DayPlayed {
  outcome: "win" | "loss" | "draw";
  /** The length of its fights, until each was decided. */
  rounds: number;
  attacks: number;
  /** By index: whether the creature fell at any time. */
  fell: boolean[];
}

/** The commands that every creature runs in every fight. */
interface Routine {
  initiative: KnownCommand;
  start: KnownCommand;
  end: KnownCommand;
  standUp: KnownCommand;
}

/** Plays a plan's fights through, by the tactics, in a simulation. */
export class Day {
  /** By index: the ids of the items that a creature has used, in any day so far. */
  readonly used: Set<unknown>[];
  /** Told of the seconds that pass between commands. */
  onTime?: (seconds: number) => void;

  private readonly routines: Routine[];
  /** For each fight, those who are in it, in the groups that share an initiative roll. */
  private readonly groups: Fighter[][][];
  /** By option, then by the index of its target. */
  private readonly aimed = new Map<Option, KnownCommand[]>();
  private played: DayPlayed = { outcome: "draw", rounds: 0, attacks: 0, fell: [] };

  constructor(
    readonly simulation: Simulation,
    private readonly tactics: Tactics,
    private readonly members: Member[],
    private readonly plan: RehearsalPlan,
  ) {
    const ids = [...simulation.world.creatures.keys()];
    this.used = ids.map(() => new Set());
    this.routines = ids.map((who) => ({
      initiative: simulation.know({ do: "initiative", who }),
      start: simulation.know({ do: "startTurn", who }),
      end: simulation.know({ do: "endTurn", who }),
      standUp: simulation.know({ do: "condition", to: [who], id: "prone", active: false }),
    }));
    // A fighter's id is its index.
    const fighters = members.map(({ side, kind }, index) => ({
      ...fighterOf(simulation.world.creature(ids[index] ?? "")),
      id: String(index),
      side,
      kind: kind === undefined ? undefined : `kind:${kind}`,
      initiative: null,
    }));
    const fights = [...new Set(members.flatMap(({ side, fight = 0 }) => (side === "enemies" ? fight : [])))].toSorted(
      (a, b) => a - b,
    );
    this.groups = fights.map((number) =>
      groupsOf(
        fighters.filter(({ side }, index) => side === "party" || (members[index]?.fight ?? 0) === number),
        simulation.world,
      ),
    );
  }

  play(dice: DiceSupply): DayPlayed {
    this.simulation.restart(dice);
    this.played = { outcome: "win", rounds: 0, attacks: 0, fell: this.members.map(() => false) };
    for (const [number, groups] of this.groups.entries()) {
      const isLast = number === this.groups.length - 1;
      this.fight(this.begin(groups), isLast);
      this.afterFight();
      if (isLast || this.played.outcome !== "win") break;
      this.rest(this.plan.rests?.[number]);
    }
    return this.played;
  }

  private begin(groups: Fighter[][]): Encounter {
    const { simulation, routines } = this;
    const { world } = simulation;
    let fighters: Fighter[] = [];
    for (let left = MOST_REROLLS; left && (!fighters.length || isTied(fighters, world)); left--)
      fighters = groups.flatMap((group) => {
        const initiative = simulation.run(routines[Number(group[0]?.id)]!.initiative)?.total ?? 0;
        return group.map((fighter) => ({ ...fighter, initiative }));
      });
    for (const [index, combatant] of this.tactics.combatants.entries()) {
      combatant.present = false;
      combatant.target = undefined;
      combatant.space = this.members[index]?.space;
    }
    for (const { id } of fighters) this.tactics.combatants[Number(id)]!.present = true;
    const encounter = new Encounter(
      simulation.now === world.now ? world : world.with([], simulation.now),
      NEW_FIGHT,
      fighters,
    );
    this.pass(encounter.secondsBehind);
    return encounter;
  }

  /** It goes on after a side has won, while anyone of the party is dying, or can still be got up for the next fight. */
  private fight(encounter: Encounter, isLast: boolean): void {
    const { simulation, played } = this;
    const { fighters, fight } = encounter;
    let idleTurns = 0;
    let decided = false;
    for (this.takeStock(fighters); ; this.takeStock(fighters)) {
      const stalled =
        idleTurns > 2 * fighters.length || fight.told.second >= (decided ? 2 : 1) * MOST_ROUNDS * SECONDS.rounds;
      const party = fighters.some(({ side, down }) => side === "party" && !down);
      if (!decided && (stalled || !party || encounter.winner)) {
        decided = true;
        played.outcome = !party ? "loss" : encounter.winner ? "win" : "draw";
        played.rounds += roundAt(fight.told.second);
      }
      if (decided && !this.needsTending(fighters, !isLast && !stalled && party, fight)) return;

      for (const event of encounter.nextTurn()) {
        if ("seconds" in event) this.pass(event.seconds);
        else simulation.run(this.routines[Number(event.fighter)]![event.moment]);
      }
      idleTurns += 1;
      for (const id of encounter.up?.members ?? []) {
        this.takeStock(fighters);
        if (this.act(encounter, Number(id), decided)) idleTurns = 0;
      }
    }
  }

  private needsTending(fighters: Fighter[], fallenToo: boolean, { told }: Fight): boolean {
    if (told.second >= 2 * MOST_ROUNDS * SECONDS.rounds) return false;
    return fighters.some(
      ({ id, side, down, out }) =>
        side === "party" && down && !out && (fallenToo || this.simulation.view(Number(id)).vitals.dying),
    );
  }

  private takeStock(fighters: Fighter[]): void {
    for (const fighter of fighters) {
      const index = Number(fighter.id);
      const { vitals } = this.simulation.view(index);
      const { dead, down } = (this.tactics.combatants[index]!.vitals = vitals);
      fighter.out = dead;
      fighter.down = down;
      if (down) this.played.fell[index] = true;
    }
  }

  /** Returns whether the creature did anything. Once the fight is `decided`, the party only tends its fallen. */
  private act(encounter: Encounter, index: number, decided: boolean): boolean {
    const { simulation, tactics } = this;
    const combatant = tactics.combatants[index]!;
    const { canAct, conditions } = combatant.vitals;
    if (!canAct || (decided && combatant.side !== "party")) return false;
    if (conditions.has("prone")) simulation.run(this.routines[index]!.standUp);
    for (const choice of tactics.choices(index, decided)) {
      const { option, arrives } = choice;
      const result = arrives ? simulation.run(this.commandOf(choice)) : undefined;
      if (arrives && !result) continue;
      combatant.space = choice.space;
      combatant.target = choice.target;
      if (!result) return true;
      encounter.actions.push(option.taken);
      this.used[index]?.add(option.action.command.with);
      this.played.attacks += result.attacks;
      return true;
    }
    return false;
  }

  private commandOf({ option, target, caught }: Choice): KnownCommand {
    const { simulation, tactics } = this;
    if (caught) return simulation.know(tactics.commandOf(option, caught));
    if (!this.aimed.has(option)) this.aimed.set(option, []);
    return (this.aimed.get(option)![target] ??= simulation.know(tactics.commandOf(option, [target])));
  }

  private afterFight(): void {
    const { simulation } = this;
    const hooks = commandHooks(simulation.world, "afterCombat");
    for (let index = 0; hooks.length && index < this.members.length; index++) {
      if (!this.tactics.combatants[index]?.present) continue;
      for (const hook of hooks)
        for (const command of hook(simulation.view(index).prepared)) simulation.run(simulation.know(command));
      if (simulation.view(index).vitals.down) this.played.fell[index] = true;
    }
  }

  private rest(kind: string | null | undefined): void {
    const { simulation } = this;
    const to = simulation.states.flatMap(({ source }, index) =>
      this.members[index]?.side === "party" ? source.id : [],
    );
    this.pass(SECONDS.rounds);
    if (kind) simulation.run(simulation.know({ do: "rest", kind, to }));
  }

  private pass(seconds: number): void {
    this.simulation.now += seconds;
    if (seconds) this.onTime?.(seconds);
  }
}
