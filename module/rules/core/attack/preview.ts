import type { Being } from "../being";
import type { Command } from "../command";
import { attempt, Complaint } from "../errors";
import type { Figure } from "../outcome";
import { forecast } from "../resolve";

/** The figures that a roll would show, for its button on a sheet. None where it cannot be worked out. */
export function figuresOf({ world }: Being, command: Command): Figure[] {
  const answer = attempt(() => forecast(world, { ...command, anyway: true }));
  return answer instanceof Complaint || !("done" in answer) ? [] : (answer.done.rows[0]?.figures ?? []);
}
