import type { Change } from "../changes/change";
import type { Reason } from "../reasons";

export interface DiceRequest {
  /** What the dice are for, such as `attack` or `damage.0`. */
  role: string;
  owner: string;
  sides: number;
  count: number;
}

/** A reroll or a nudge. It stays on its die, so that working the roll out again keeps its reason and its cost. */
export interface Alteration {
  from: number;
  reason: Reason;
  cost: Change[];
  /** The die counts even where the other of its pair is better or worse. */
  stands: boolean;
  /** Whether the new face can be a natural 1 or 20. */
  natural: boolean;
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

export class DiceNeeded extends Error {
  constructor(readonly request: DiceRequest) {
    super("More dice are needed");
  }
}

export const diceOf = ({ count: _count, ...kind }: DiceRequest, faces: number[]): Die[] =>
  faces.map((face) => ({ ...kind, face }));

/**
 * Hands out dice by role, not by position. Asking twice gives the same dice, so one swing serves every target, and a
 * roll worked out again keeps what it still needs.
 */
export class DiceTray {
  /** In the order first asked for. */
  readonly used: Die[] = [];

  constructor(
    private readonly dice: readonly Die[],
    /** For a forecast, missing dice show 1 instead of being asked for. */
    private readonly pretend: boolean = false,
  ) {}

  take(request: DiceRequest): Die[] {
    const { role, owner, sides, count } = request;
    const taken = this.dice
      .filter((die) => die.role === role && die.owner === owner && die.sides === sides)
      .slice(0, count);
    const missing = count - taken.length;
    if (missing > 0 && !this.pretend) throw new DiceNeeded({ ...request, count: missing });
    taken.push(
      ...diceOf(
        request,
        Array.from({ length: missing }, () => 1),
      ),
    );
    this.used.push(...taken.filter((die) => !this.used.includes(die)));
    return taken;
  }
}
