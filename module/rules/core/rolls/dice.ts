import type { Change } from "../changes/change";
import type { Command } from "../values/command";
import { TooLarge } from "../values/errors";
import type { Reason } from "../values/reasons";
import { text } from "../values/text";

export interface DiceRequest {
  /** What the dice are for, such as `attack` or `damage.0`. */
  role: string;
  owner: string;
  sides: number;
  count: number;
}

/**
 * A change to a rolled die, by a reroll or Luck. It is stored on the die, so resolving the roll again keeps its reason
 * and cost.
 */
export interface Alteration {
  from: number;
  reason: Reason;
  cost: Change[];
  /** With advantage or disadvantage, this die is the one kept, whatever the other die shows. */
  stands: boolean;
  /** Whether the new face can be a natural 1 or 20. */
  natural: boolean;
  /** What made it, so that its price can be checked when the history before it changes. */
  command?: Command;
}

export interface Die extends Omit<DiceRequest, "count"> {
  face: number;
  alterations?: Alteration[];
}

export const withAlteration = (die: Die, { face, alteration }: { face: number; alteration: Alteration }): Die => ({
  ...die,
  face,
  alterations: [...(die.alterations ?? []), alteration],
});

/** Thrown to pause a command until the caller has rolled more dice. */
export class DiceNeeded extends Error {
  constructor(readonly request: DiceRequest) {
    super("More dice are needed");
  }
}

export const diceOf = ({ count: _count, ...kind }: DiceRequest, faces: number[]): Die[] =>
  faces.map((face) => ({ ...kind, face }));

/** The most dice that one command's rows may show. A die counts once for each row, and so once for each target. */
const MOST_DICE = 20_000;
/** The most separate rolls in one command. Limited because the command is resolved again after each roll. */
const MOST_ROLLS = 500;

export const diceShown = (rows: { dice: unknown[] }[]): number =>
  rows.reduce((total, { dice }) => total + dice.length, 0);

export function checkDiceShown(rows: { dice: unknown[] }[]): void {
  const found = diceShown(rows);
  if (found > MOST_DICE) throw new TooLarge(text("refusal.diceShown", { found, limit: MOST_DICE }));
}

type Kind = Omit<DiceRequest, "count">;

const kindOf = ({ role, owner, sides }: Kind): string => `${sides}/${role}/${owner}`;

/**
 * Hands out dice by role, not by position. Asking twice returns the same dice, so one attack roll serves every target,
 * and a command that is resolved again keeps the dice that it still needs.
 */
export class DiceTray {
  /** The dice handed out, in the order that they were first asked for. */
  readonly used: Die[] = [];
  private readonly places = new Map<Die, number>();
  private readonly byKind = new Map<string, Die[]>();
  private readonly asked = new Set<string>();

  constructor(
    dice: readonly Die[],
    /** For a forecast: missing dice show 1, instead of throwing `DiceNeeded`. */
    private readonly pretend: boolean = false,
  ) {
    let [last, alike]: [Die | undefined, Die[]] = [undefined, []];
    for (const die of dice) {
      // Dice of one kind are usually adjacent, so look up the list only when the kind changes.
      if (die.role !== last?.role || die.owner !== last.owner || die.sides !== last.sides) alike = this.ofKind(die);
      alike.push(die);
      last = die;
    }
  }

  take(request: DiceRequest): Die[] {
    const taken = this.ofKind(request).slice(0, request.count);
    const missing = request.count - taken.length;
    if (this.asked.add(kindOf(request)).size > MOST_ROLLS)
      throw new TooLarge(text("refusal.rolls", { limit: MOST_ROLLS }));
    if (missing > 0 && !this.pretend) throw new DiceNeeded({ ...request, count: missing });
    if (missing > 0) taken.push(...diceOf(request, Array<number>(missing).fill(1)));
    for (const die of taken) if (!this.places.has(die)) this.places.set(die, this.used.push(die) - 1);
    return taken;
  }

  /** The die's index in `used`. */
  indexOf(die: Die): number {
    return this.places.get(die) ?? -1;
  }

  private ofKind(kind: Kind): Die[] {
    const alike = this.byKind.get(kindOf(kind)) ?? [];
    this.byKind.set(kindOf(kind), alike);
    return alike;
  }
}
