import {
  diceOf,
  integer,
  listOf,
  readFields,
  Refusal,
  StepDice,
  text,
  type DiceRequest,
  type Die,
  type Resolution,
} from "@fourfold/rules";

/** Validates the dice results that a command gives instead of rolling. Only a GM may give them. */
export function givenFaces(dice: unknown, user: User.Implementation): number[] | undefined {
  if (dice === undefined) return undefined;
  if (!user.isGM) throw new Refusal(text("refusal.gmOnly"));
  return readFields({ dice: listOf(integer(1), 10_000) }, { dice }).dice;
}

/** Foundry's limit on the dice in one term of a formula. */
const MOST_IN_A_TERM = 999;

/** Rolls the dice that the rules ask for with Foundry's `Roll`, so that 3D and physical dice work. */
export class RollFeed {
  readonly rolls: Roll.Any[] = [];
  private readonly waiting: Roll.Any[];
  private readonly given?: StepDice;

  constructor(
    /** False for a blind roll, because its roller must not be asked to enter the results. */
    private readonly interactive: boolean,
    /** Rolls already made by the user who asked for this job. */
    earlier: string[] = [],
    faces?: number[],
  ) {
    this.given = faces && new StepDice(faces, () => 1);
    this.waiting = earlier.map((json) => Roll.fromJSON(json));
  }

  get serialized(): string[] {
    return this.rolls.map((roll) => JSON.stringify(roll));
  }

  checkAllUsed(): void {
    this.given?.checkAllUsed();
  }

  async feed<T>(attempt: (dice: Die[]) => Resolution<T>, start: Die[] = []): Promise<T> {
    const dice = [...start];
    for (let answer = this.given?.feed(attempt, dice) ?? attempt(dice); ; answer = attempt(dice)) {
      if ("done" in answer) return answer.done;
      if ("refused" in answer) throw new Refusal(answer.refused, answer.negotiable);
      dice.push(...diceOf(answer.needs, await this.faces(answer.needs)));
    }
  }

  private async faces(request: DiceRequest): Promise<number[]> {
    const { count, sides } = request;
    if (count > MOST_IN_A_TERM) {
      const first = await this.faces({ ...request, count: MOST_IN_A_TERM });
      return [...first, ...(await this.faces({ ...request, count: count - MOST_IN_A_TERM }))];
    }
    const formula = `${count}d${sides}`;
    const earlier = this.waiting[0]?.formula === formula ? this.waiting.shift() : undefined;
    const roll = earlier ?? (await new Roll(formula).evaluate({ allowInteractive: this.interactive }));
    this.rolls.push(roll);
    return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }
}

/** The part of the module Dice So Nice that we use. */
interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Waits for Dice So Nice's animation. A bar that dropped while the dice were still rolling would reveal the result. */
export async function diceLanded(message: string): Promise<void> {
  if (!game.messages.get(message)?.rolls.length) return;
  // Foundry's types do not include modules.
  if ("dice3d" in game) await (game.dice3d as Dice3d).waitFor3DAnimationByMessageID(message);
}
