import { BadInput } from "../core/values/errors";
import type { Resolution } from "../core/commands/resolve";
import { diceOf, type DiceRequest, type Die } from "../core/rolls/dice";
import { text } from "../core/values/text";

/** Supplies one step's dice: the faces that the step lists, or else faces from the scenario's seed. */
export class StepDice {
  private taken = 0;

  constructor(
    private readonly listed: number[] | undefined,
    private readonly random: (sides: number) => number,
  ) {}

  /** Calls `attempt` again with more dice until it needs no more. */
  feed<T>(attempt: (dice: Die[]) => Resolution<T>, start: Die[] = []): Exclude<Resolution<T>, { needs: unknown }> {
    const dice = [...start];
    for (;;) {
      const answer = attempt(dice);
      if (!("needs" in answer)) return answer;
      dice.push(...this.roll(answer.needs));
    }
  }

  checkAllUsed(): void {
    const listed = this.listed?.length ?? this.taken;
    if (listed > this.taken) throw new BadInput("dice", text("error.tooManyDice", { listed, used: this.taken }));
  }

  private roll(request: DiceRequest): Die[] {
    const { sides, role } = request;
    const faces = Array.from({ length: request.count }, () => {
      const face = this.listed ? this.listed[this.taken] : this.random(sides);
      if (face === undefined) throw new BadInput("dice", text("error.tooFewDice", { listed: this.taken, sides, role }));
      if (face > sides) throw new BadInput(`dice.${this.taken}`, text("error.face", { face, sides }));
      this.taken += 1;
      return face;
    });
    return diceOf(request, faces);
  }
}
