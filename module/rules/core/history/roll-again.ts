import { paidAgain } from "../commands/alter-dice";
import { resolve } from "../commands/resolve";
import type { Outcome } from "../rolls/outcome";
import { attempt, Refusal, UserError } from "../values/errors";
import { text } from "../values/text";
import type { World } from "../world/world";
import type { Documents } from "./documents";
import { effectsOf, type Effects } from "./effects";
import type { CommandStep, RecordedRoll } from "./entry";
import { same } from "./patches";

const NO_EFFECTS: Effects = { changeSets: [], offers: [], verdicts: [] };

/** The step's creatures as the documents have them, at its time and under its rules. */
export const worldOfStep = (documents: Documents, { roll, rules, now, nearby }: CommandStep): World =>
  documents.world(roll.creatures, documents.store.configOf(rules), now, nearby);

/**
 * A step's command with its dice as they fell. Throws if it is refused, or needs other dice than those. An automatic
 * command may leave dice unused, and if it rolled none then a refusal means that it does nothing.
 */
export function rollAgain(
  world: World,
  { id, roll, automatic }: CommandStep,
): { roll: RecordedRoll; outcome?: Outcome } {
  const fallen = paidAgain(world, roll.command, roll.dice);
  const answer = resolve(world, roll.command, fallen);
  if ("refused" in answer && automatic && !fallen.length) return { roll: { ...roll, effects: NO_EFFECTS } };
  if ("refused" in answer) throw new Refusal(answer.refused);
  if ("needs" in answer) throw new Refusal(text("history.otherDice"));
  const outcome = answer.done;
  const used = new Set(outcome.dice);
  const unused = fallen.filter((die) => !used.has(die));
  if (unused.length && !automatic) throw new Refusal(text("history.otherDice"));
  // Unused dice are kept, since another undo may call for them again.
  return { roll: { ...roll, dice: [...outcome.dice, ...unused], effects: effectsOf(id, outcome) }, outcome };
}

/**
 * Whether a roll still comes to what it did, in the world as it found it. It may not after a new release, or after a
 * macro has changed one of its creatures.
 */
export function reproduces(world: World, step: CommandStep): boolean {
  const again = attempt(() => rollAgain(world, step));
  return !(again instanceof UserError) && same(again.roll.effects, step.roll.effects);
}
