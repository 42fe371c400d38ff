import { TooLarge } from "../values/errors";
import { evaluate, type Variables } from "../values/formula/evaluate";
import { text } from "../values/text";
import { DiceNeeded, type DiceRequest, type Die } from "./dice";
import { rollPlan, type JudgedDie, type Plan } from "./plan";

/** The most separate rolls in one command. Limited because the command is resolved again after each roll. */
const MOST_ROLLS = 500;

/** The dice that share a role, an owner and a number of sides. The first `used` of them have been handed out. */
interface Pile extends Omit<DiceRequest, "count"> {
  dice: Die[];
  used: number;
}

/** Gives the face of a die that the tray does not hold. */
export type DiceSupply = (sides: number, role: string) => number;

/** For a forecast, in which every missing die shows 1. */
export const PLACEHOLDERS: DiceSupply = () => 1;

/**
 * Hands out dice by role, not by position. Asking twice returns the same dice, so one attack roll serves every target,
 * and a command that is resolved again keeps the dice that it still needs.
 */
export class DiceTray {
  /** The dice handed out, in the order that they were first asked for. */
  readonly used: Die[] = [];
  private readonly piles: Pile[] = [];
  private places?: Map<Die, number>;

  constructor(
    dice: readonly Die[],
    /** Without one, a missing die throws `DiceNeeded`. */
    private readonly supply?: DiceSupply,
  ) {
    for (const die of dice) this.pileOf(die).dice.push(die);
  }

  take(request: DiceRequest): Die[] {
    const { role, owner, sides, count } = request;
    const pile = this.pileOf(request);
    const { dice } = pile;
    if (this.piles.length > MOST_ROLLS) throw new TooLarge(text("refusal.rolls", { limit: MOST_ROLLS }));
    while (dice.length < count) {
      if (!this.supply) throw new DiceNeeded({ role, owner, sides, count: count - dice.length });
      dice.push({ role, owner, sides, face: this.supply(sides, role) });
    }
    for (; pile.used < count; pile.used++) this.used.push(dice[pile.used]!);
    return dice.slice(0, count);
  }

  rollPlan<R>(plan: Plan<R>): { result: R; dice: JudgedDie[] } {
    const dice: JudgedDie[] = [];
    return { result: rollPlan(plan, this, dice), dice };
  }

  rollFormula(formula: string, variables: Variables, role: string, owner: string): { total: number; dice: Die[] } {
    const dice: Die[] = [];
    const total = evaluate(formula, variables, (count, sides, term) => {
      const taken = this.take({ role: `${role}.${term}`, owner, sides, count });
      dice.push(...taken);
      return taken.reduce((sum, { face }) => sum + face, 0);
    });
    return { total, dice };
  }

  /** The die's index in `used`. */
  indexOf(die: Die): number {
    const places = (this.places ??= new Map<Die, number>());
    while (places.size < this.used.length) places.set(this.used[places.size]!, places.size);
    return places.get(die) ?? -1;
  }

  private pileOf({ role, owner, sides }: Omit<DiceRequest, "count">): Pile {
    // Searched from the end, since dice of one kind usually come together.
    const known = this.piles.findLast((pile) => pile.role === role && pile.owner === owner && pile.sides === sides);
    if (known) return known;
    const pile = { role, owner, sides, dice: [], used: 0 };
    this.piles.push(pile);
    return pile;
  }
}
