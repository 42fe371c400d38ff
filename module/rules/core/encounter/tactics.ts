import { mayCatch } from "../commands/area";
import { specOf } from "../commands/resolve";
import { caughtIn, middleOf, zoneOf, type Space } from "../map/geometry";
import type { Side } from "../world/turn-order";
import type { Light } from "../rolls/modifiers";
import type { CreatureView, KnownState } from "../simulation/known-state";
import type { KnownCommand, Result, Simulation } from "../simulation/simulation";
import type { Area } from "../values/area";
import { SQUARE } from "../values/units";
import { speedsOf } from "../world/speeds";
import type { World } from "../world/world";
import { actionsOf } from "./actions";
import { meanDamageOf, optionsOf, type Option } from "./options";
import { caughtWithoutMap, feetApart, movedToward } from "./spaces";
import { worthOf, type Edge } from "./worth";

/** An action that is worth less than this is not worth a turn. */
const LEAST_VALUE = 1e-4;
/** An action that uses something up must be this much better than one that does not. */
const THRIFT = 1.15;
/** In a large fight, a creature considers only this many of the nearest and most hurt. */
const MOST_TARGETS = 6;

/** One who takes part, as the tactics see it. Its place in the list is its index in the simulation. */
export interface Combatant {
  side: Side;
  /** Whether it is in this fight at all. */
  present: boolean;
  /** Where it stands. With none, everyone is within its reach. */
  space?: Space;
  /** The index of the foe that it last attacked. */
  target?: number;
}

export interface Choice {
  option: Option;
  /** The index of the creature that it is aimed at. */
  target: number;
  /** The indexes of all that it touches, where it has an area. */
  caught?: number[];
  /** Where the creature moves to first, if it must move. */
  space?: Space;
  /** Whether it is then near enough to act. */
  arrives: boolean;
  value: number;
}

export interface TacticsOptions {
  /** The sides whose members gang up on one foe. The others spread their attacks. */
  focus: Side[];
  light?: Light;
}

/** Chooses each creature's action by the exact odds and the mean effect of all that it could do. */
export class Tactics {
  private readonly options = new Map<number, Map<number, Option[]>>();
  private readonly speeds = new Map<number, number>();
  private readonly edges = new Map<number, Edge>();

  constructor(
    private readonly simulation: Simulation,
    /** The caller keeps these up to date. */
    readonly combatants: Combatant[],
    private readonly settings: TacticsOptions,
  ) {}

  /** Undefined if it has nothing worth doing. With `tending`, it only helps the fallen. */
  choose(actor: number, tending: boolean = false): Choice | undefined {
    const [foes, allies] = this.targetsOf(actor, tending);
    let best: Choice | undefined;
    for (const option of this.optionsFor(actor)) {
      if (option.lastResort && best) break;
      if (option.harms) for (const target of foes) best = better(best, this.appraise(actor, option, target));
      if (!option.helps) continue;
      for (const target of allies) {
        const { dying, health } = this.simulation.view(target);
        if (option.helps === "all" || dying || (option.helps === "hurt" && health < 1))
          best = better(best, this.appraise(actor, option, target));
      }
    }
    return best;
  }

  commandOf({ option, target, caught }: Pick<Choice, "option" | "target" | "caught">): KnownCommand {
    return caught ? this.know(option, caught) : (option.aimed[target] ??= this.know(option, [target]));
  }

  /** Whether the creature could do better than to repeat a choice, although nobody's conditions have changed since. */
  mayDoBetter(actor: number, { option }: Choice): boolean {
    if (option.area || this.combatants[actor]!.space) return true;
    return this.optionsFor(actor).some(({ costs, helps }) => costs || (helps && helps !== "dying"));
  }

  /** A creature's options change only with its rules and its state records, such as a spell that it keeps up. */
  optionsFor(actor: number): Option[] {
    const { shape, prepared } = this.simulation.view(actor);
    const { marks } = this.simulation.states[actor]!;
    let byMarks = this.options.get(shape);
    if (!byMarks) this.options.set(shape, (byMarks = new Map()));
    if (!byMarks.has(marks)) byMarks.set(marks, optionsOf(prepared));
    return byMarks.get(marks) ?? [];
  }

  private know({ action: { command } }: Option, targets: number[]): KnownCommand {
    const { simulation, settings } = this;
    const { fields = {} } = specOf(simulation.world, command.do) ?? {};
    return simulation.know({
      ...command,
      to: targets.map((index) => simulation.states[index]!.source.id),
      ...(fields.places && { places: { [command.who ?? ""]: { fighting: true } } }),
      ...(fields.light && settings.light && { light: settings.light }),
    });
  }

  /** The foes that are standing, and the allies that are alive. */
  private targetsOf(actor: number, tending: boolean): [foes: number[], allies: number[]] {
    const { combatants, simulation } = this;
    const [foes, allies]: [number[], number[]] = [[], []];
    for (let index = 0; index < combatants.length; index++) {
      const { present, side } = combatants[index]!;
      if (!present) continue;
      const { dead, down } = simulation.view(index);
      if (side !== combatants[actor]!.side) {
        if (!down && !tending) foes.push(index);
      } else if (!dead && (down || !tending)) allies.push(index);
    }
    return [this.fewest(actor, foes), this.fewest(actor, allies)];
  }

  private fewest(actor: number, indexes: number[]): number[] {
    if (indexes.length <= MOST_TARGETS) return indexes;
    const { length } = this.combatants;
    const focused = this.settings.focus.includes(this.combatants[actor]!.side);
    const order = (index: number): number[] => [
      this.distance(actor, index),
      focused || this.combatants[index]!.side === this.combatants[actor]!.side ? this.simulation.view(index).health : 0,
      focused ? index : (index - actor + length) % length,
    ];
    const ranked = indexes.map((index) => ({ index, by: order(index) }));
    ranked.sort((a, b) => a.by[0]! - b.by[0]! || a.by[1]! - b.by[1]! || a.by[2]! - b.by[2]!);
    return ranked.slice(0, MOST_TARGETS).map(({ index }) => index);
  }

  private distance(actor: number, target: number): number {
    const [from, to] = [this.combatants[actor]!.space, this.combatants[target]!.space];
    return from && to && actor !== target ? feetApart(from, to) : 0;
  }

  private speedOf(actor: number): number {
    const { shape, prepared } = this.simulation.view(actor);
    if (!this.speeds.has(shape))
      this.speeds.set(shape, Math.max(...Object.values(speedsOf(prepared)).map(({ total }) => total)));
    return this.speeds.get(shape) ?? 0;
  }

  private appraise(actor: number, option: Option, target: number): Choice | undefined {
    const { side, space: from } = this.combatants[actor]!;
    const short = this.distance(actor, target) - option.reach;
    const speed = short > 0 ? this.speedOf(actor) : 0;
    if (short > 0 && !speed) return undefined;
    const goal = this.combatants[target]!.space;
    const closed = from && goal && short > 0 ? movedToward(from, goal, short) : from;
    const caught = option.area && this.caughtBy(actor, option.area, target, closed);

    let value = caught
      ? caught.reduce((total, one) => total + this.valueOn(option, one, side), 0)
      : this.valueOn(option, target, side);
    if (value < LEAST_VALUE) return undefined;
    const turnsLost = short > 0 ? Math.ceil(short / speed) - 1 : 0;
    value *= this.preference(actor, target) / (option.costs ? THRIFT : 1) / (1 + 2 * turnsLost);
    const space = turnsLost && from && goal ? movedToward(from, goal, speed) : closed;
    return { option, target, caught, space: short > 0 ? space : undefined, arrives: !turnsLost, value };
  }

  private caughtBy(actor: number, area: Area, target: number, from: Space | undefined): number[] {
    const { combatants, simulation } = this;
    const aim = combatants[target]!.space;
    const isAlly = (index: number): boolean => combatants[index]!.side === combatants[actor]!.side;
    const candidates = combatants.flatMap(({ present, space }, index) =>
      present &&
      !simulation.view(index).dead &&
      mayCatch(area, index === actor ? "self" : isAlly(index) ? "allies" : "enemies")
        ? { index, bounds: index === actor ? from : space }
        : [],
    );
    if (!from || !aim) {
      const others = candidates
        .map(({ index }) => index)
        .filter((index) => index !== target && isAlly(index) === isAlly(target) && !simulation.view(index).down);
      return [target, ...others].slice(0, caughtWithoutMap(area));
    }
    const placed = candidates.flatMap(({ index, bounds }) => (bounds ? { index, bounds } : []));
    return caughtIn(zoneOf(simulation.world, area, from, middleOf(aim), 1), placed, SQUARE, () => false).map(
      ({ index }) => index,
    );
  }

  /** More for a foe that allies are attacking, if the side focuses its attacks, and less if it spreads them. */
  private preference(actor: number, target: number): number {
    const { combatants } = this;
    const { side } = combatants[actor]!;
    let others = 0;
    for (let index = 0; index < combatants.length; index++)
      if (index !== actor && combatants[index]!.target === target && combatants[index]!.side === side) others++;
    return this.settings.focus.includes(side) ? 1 + others / 2 : 1 / (1 + others);
  }

  private valueOn(option: Option, target: number, side: Side): number {
    const command = (option.aimed[target] ??= this.know(option, [target]));
    const { simulation } = this;
    return (
      command.value.recall(simulation)?.value ?? simulation.derive(command.value, () => this.meanValue(command, side))
    );
  }

  /** What a command gains for a side on average, with the saves that it forces. */
  private meanValue(command: KnownCommand, side: Side): number {
    let mean = 0;
    for (const { result, chance } of this.simulation.prospects(command)) mean += chance * this.valueOf(result, 0, side);
    return mean;
  }

  /** What a result gains for a side, from its change set at `next` on. The simulation is left as it was. */
  private valueOf(result: Result, next: number, side: Side): number {
    const { simulation } = this;
    const changes = result.changeSets[next];
    let value = 0;
    if (!changes) {
      for (const save of result.saves) value += this.meanValue(save, side);
      return value;
    }
    const { changed } = simulation.applying(changes);
    const before = simulation.states;
    simulation.states = [...before];
    for (const { index, state } of changed) {
      value += this.worthTo(side, index, state) - this.worthTo(side, index, before[index]!);
      simulation.set(index, state);
    }
    value += this.valueOf(result, next + 1, side);
    simulation.states = before;
    return value;
  }

  /** A foe that has fallen is no threat, so there is nothing to gain by killing it. */
  private worthTo(side: Side, index: number, state: KnownState): number {
    const view = this.simulation.viewOf(state);
    view.worth ??= worthOf(view, () => this.edgeOf(index, view));
    return this.combatants[index]!.side === side ? view.worth : view.down ? 0 : -view.worth;
  }

  /** Compares the best attacks by and on a creature with what they were at the start, against one foe as it began. */
  private edgeOf(index: number, view: CreatureView): Edge {
    const { simulation, combatants } = this;
    const first = simulation.firstView(index);
    const foe = combatants.findIndex(({ side }) => side !== combatants[index]!.side);
    if (view.shape === first.shape || foe < 0) return { deals: 1, takes: 1 };
    const known = this.edges.get(view.shape);
    if (known) return known;
    const other = simulation.firstView(foe).prepared;
    const [now, then] = [view, first].map(({ prepared }) => {
      const world = prepared.world.with([other.source]);
      return {
        deals: bestMeanDamage(world, prepared.id, other.id),
        takes: bestMeanDamage(world, other.id, prepared.id),
      };
    });
    const ratio = (key: keyof Edge): number => (now && then?.[key] ? now[key] / then[key] : 1);
    const edge = { deals: ratio("deals"), takes: ratio("takes") };
    this.edges.set(view.shape, edge);
    return edge;
  }
}

const better = (best: Choice | undefined, choice: Choice | undefined): Choice | undefined =>
  choice && choice.value > (best?.value ?? 0) ? choice : best;

function bestMeanDamage(world: World, attacker: string, target: string): number {
  const attacks = actionsOf(world.creature(attacker)).filter(({ command }) => command.do === "attack");
  return Math.max(0, ...attacks.map(({ command }) => meanDamageOf(world, command, target)));
}
