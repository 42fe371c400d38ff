import type { Being } from "../being";
import type { Command } from "../command";
import { attempt, Complaint } from "../errors";
import type { Figure, Outcome } from "../outcome";
import { forecast } from "../resolve";

/** What is known of a roll beforehand, for its button on a sheet. Nothing where it cannot be worked out. */
export function previewOf({ world }: Being, command: Command): Outcome | undefined {
  const answer = attempt(() => forecast(world, { ...command, anyway: true }));
  return answer instanceof Complaint || !("done" in answer) ? undefined : answer.done;
}

export const figuresOf = (being: Being, command: Command): Figure[] =>
  previewOf(being, command)?.rows[0]?.figures ?? [];
