import { mayCatch } from "../commands/area";
import { specOf } from "../commands/resolve";
import { caughtIn, middleOf, zoneOf, type Space } from "../map/geometry";
import type { Light } from "../rolls/modifiers";
import type { Area } from "../values/area";
import type { Command } from "../values/command";
import { SQUARE } from "../values/units";
import type { PreparedCreature } from "../world/prepared-creature";
import { speedsOf } from "../world/speeds";
import type { Side } from "../world/turn-order";
import type { World } from "../world/world";
import { Estimator, type Estimate } from "./estimates";
import { optionsOf, type Option } from "./options";
import { caughtWithoutMap, feetApart, movedToward } from "./spaces";
import { gainFrom, type Vitals } from "./worth";

/** An action that gains less than this is not worth a turn. */
const LEAST_GAIN = 1e-4;
/** An action that uses something up must be this much better than one that does not. */
const THRIFT = 1.15;
/** In a large fight, a creature considers only this many of the nearest and most hurt. */
const MOST_TARGETS = 6;

/** One who takes part, as the tactics see it. Its place in the list is its place among the world's creatures. */
export interface Combatant {
  id: string;
  side: Side;
  /** Whether it is in this fight at all. */
  present: boolean;
  vitals: Vitals;
  /** Where it stands. With none, everyone is within its reach. */
  space: Space | undefined;
  /** The index of the creature that it last aimed at. */
  target: number | undefined;
}

export interface Choice {
  option: Option;
  /** The index of the creature that it is aimed at. */
  target: number;
  /** The indexes of all that it touches, where it has an area. */
  caught: number[] | undefined;
  /** Where the creature stands once it has moved. */
  space: Space | undefined;
  /** Whether it is then near enough to act. */
  arrives: boolean;
  gain: number;
}

export interface TacticsOptions {
  /** The sides whose members gang up on one foe. The others spread their attacks. */
  focus: Side[];
  light?: Light;
}

/**
 * Ranks what each creature could do, by exact odds and mean effect. The odds are worked out once, with every creature as
 * `world` has it. Health, conditions and places are read from `combatants`, which the caller keeps up to date.
 */
export class Tactics {
  private readonly estimator: Estimator;
  private readonly options: Option[][] = [];
  private readonly speeds: number[] = [];

  constructor(
    private readonly world: World,
    readonly combatants: Combatant[],
    private readonly settings: TacticsOptions,
  ) {
    const sideOf = (creature: string): Side | undefined => combatants.find(({ id }) => id === creature)?.side;
    this.estimator = new Estimator(world, (creature) => combatants.find(({ side }) => side !== sideOf(creature))?.id);
  }

  /**
   * The best use of each of a creature's options, the best first. The rules may yet refuse one, as when it cannot be
   * paid for. With `tending`, the creature only helps the fallen.
   */
  choices(actor: number, tending: boolean = false): Choice[] {
    const [foes, allies] = this.targetsOf(actor, tending);
    const choices: Choice[] = [];
    for (const option of (this.options[actor] ??= optionsOf(this.creature(actor)))) {
      // Weapons that cost nothing are not refused for want of a slot or an arrow.
      if (option.lastResort && choices.some((choice) => !choice.option.costs)) break;
      let best: Choice | undefined;
      if (option.harms) for (const target of foes) best = this.appraise(actor, option, target, best);
      if (option.helps)
        for (const target of allies) if (this.needs(target, option)) best = this.appraise(actor, option, target, best);
      if (best) choices.push(best);
    }
    return choices.length > 1 ? choices.sort((a, b) => b.gain - a.gain) : choices;
  }

  commandOf({ action: { command } }: Option, targets: number[]): Command {
    const { light } = this.settings;
    const { fields = {} } = specOf(this.world, command.do) ?? {};
    return {
      ...command,
      to: targets.map((index) => this.at(index).id),
      ...(fields.places && { places: { [command.who ?? ""]: { fighting: true } } }),
      ...(fields.light && light && { light }),
    };
  }

  private at(index: number): Combatant {
    return this.combatants[index]!;
  }

  private creature(index: number): PreparedCreature {
    return this.world.creature(this.at(index).id);
  }

  private needs(ally: number, { helps }: Option): boolean {
    const { dying, health, maxHealth } = this.at(ally).vitals;
    return helps === "all" || dying || (helps === "hurt" && health < maxHealth);
  }

  /** The foes that are standing, and the allies that are alive. */
  private targetsOf(actor: number, tending: boolean): [foes: number[], allies: number[]] {
    const foes: number[] = [];
    const allies: number[] = [];
    for (let index = 0; index < this.combatants.length; index++) {
      const { present, side, vitals } = this.at(index);
      if (!present || vitals.dead) continue;
      if (side === this.at(actor).side) {
        if (vitals.down || !tending) allies.push(index);
      } else if (!vitals.down && !tending) foes.push(index);
    }
    return [this.fewest(actor, foes), this.fewest(actor, allies)];
  }

  private fewest(actor: number, indexes: number[]): number[] {
    if (indexes.length <= MOST_TARGETS) return indexes;
    const { length } = this.combatants;
    const own = this.at(actor).side;
    const ranked = indexes.map((index) => {
      const { side, vitals } = this.at(index);
      const spreads = side !== own && !this.settings.focus.includes(own);
      const turn = spreads ? ((index - actor + length) % length) / length : vitals.health / vitals.maxHealth;
      return { index, feet: this.distance(actor, index), turn };
    });
    return ranked
      .sort((a, b) => a.feet - b.feet || a.turn - b.turn)
      .slice(0, MOST_TARGETS)
      .map(({ index }) => index);
  }

  private distance(actor: number, target: number): number {
    const from = this.at(actor).space;
    const to = this.at(target).space;
    return from && to && actor !== target ? feetApart(from, to) : 0;
  }

  private speedOf(actor: number): number {
    return (this.speeds[actor] ??= Math.max(
      ...Object.values(speedsOf(this.creature(actor))).map(({ total }) => total),
    ));
  }

  /** Returns the option's use on this target if that is better than `best`, and otherwise `best`. */
  private appraise(actor: number, option: Option, target: number, best: Choice | undefined): Choice | undefined {
    const from = this.at(actor).space;
    const goal = this.at(target).space;
    const short = this.distance(actor, target) - option.reach;
    const turnsLost = short > 0 ? Math.ceil(short / this.speedOf(actor)) - 1 : 0;
    const within = from && goal ? movedToward(from, goal, short) : from;
    const caught = option.area && this.caughtBy(actor, option.area, target, within);

    let gain = caught ? 0 : this.gainOn(actor, option, target);
    for (const one of caught ?? []) gain += this.gainOn(actor, option, one);
    gain *= this.preference(actor, target) / (option.costs ? THRIFT : 1) / (1 + 2 * turnsLost);
    if (gain <= (best?.gain ?? LEAST_GAIN)) return best;
    const space = turnsLost && from && goal ? movedToward(from, goal, this.speedOf(actor)) : within;
    return { option, target, caught, space, arrives: !turnsLost, gain };
  }

  private gainOn(actor: number, option: Option, target: number): number {
    const { side, vitals } = this.at(target);
    return gainFrom((option.estimates[target] ??= this.estimate(option, target)), vitals, side === this.at(actor).side);
  }

  private estimate(option: Option, target: number): Estimate[] {
    const [command, { id }] = [this.commandOf(option, [target]), this.at(target)];
    return option.helps === "dying"
      ? this.estimator.estimateOnDying(command, id)
      : this.estimator.estimate(command, id);
  }

  private caughtBy(actor: number, area: Area, target: number, from: Space | undefined): number[] {
    const aim = this.at(target);
    const own = this.at(actor).side;
    const candidates = this.combatants
      .map(({ space }, index) => ({ index, bounds: index === actor ? from : space }))
      .filter(({ index }) => {
        const { present, vitals, side } = this.at(index);
        return (
          present && !vitals.dead && mayCatch(area, index === actor ? "self" : side === own ? "allies" : "enemies")
        );
      });
    if (!from || !aim.space) {
      const others = candidates
        .map(({ index }) => index)
        .filter((index) => index !== target && this.at(index).side === aim.side && !this.at(index).vitals.down);
      return [target, ...others].slice(0, caughtWithoutMap(area));
    }
    const placed = candidates.flatMap(({ index, bounds }) => (bounds ? { index, bounds } : []));
    return caughtIn(zoneOf(this.world, area, from, middleOf(aim.space), 1), placed, SQUARE, () => false).map(
      ({ index }) => index,
    );
  }

  /** More for a foe that allies are attacking, if the side focuses its attacks, and less if it spreads them. */
  private preference(actor: number, target: number): number {
    const own = this.at(actor);
    if (this.at(target).side === own.side) return 1;
    let others = 0;
    for (const one of this.combatants)
      if (one !== own && one.target === target && one.side === own.side && !one.vitals.down) others++;
    return this.settings.focus.includes(own.side) ? 1 + others / 2 : 1 / (1 + others);
  }
}
