import { specOf } from "../commands/resolve";
import { attempt, BadInput, Refusal, UserError } from "../values/errors";
import { text } from "../values/text";
import { World } from "../world/world";
import type { CommandStep } from "./entry";
import { checkUnanswered, followingOffers } from "./offers";
import { same } from "./patches";
import { hasVanished, type Replayed, type Replaying } from "./replaying";
import { rollAgain, worldOfStep } from "./roll-again";
import type { SideBySide } from "./side-by-side";

/** The step with any creature that it involves only now, such as one whose ward is no longer dismissed. */
function withInvolved(step: CommandStep, sides: SideBySide): CommandStep {
  const { changed } = sides;
  const { command, creatures } = step.roll;
  const involves = specOf(new World(changed.store.configOf(step.rules), new Map(), 0), command.do)?.involves;
  if (!involves) return step;
  const more = sides.different.filter((id) => {
    const source = creatures.includes(id) ? undefined : changed.creature(id);
    return source && involves(source, false);
  });
  return more.length ? { ...step, roll: { ...step.roll, creatures: [...creatures, ...more] } } : step;
}

function resolvedAgain(step: CommandStep, was: CommandStep | undefined, sides: SideBySide): Replayed {
  const again = attempt(() => rollAgain(worldOfStep(sides.changed, step), step));
  const changedResult = again instanceof UserError || !same(again.roll.effects, step.roll.effects);
  // The difference may come from a new release and not from the undo. Then the roll keeps the result that it had.
  if (changedResult && was && !sides.reproduces(was)) return { step };
  if (again instanceof UserError) throw again;
  // Whether a counterspell worked has decided the steps before it, which are played already.
  if (step.answers.length && again.roll.effects.cancels !== step.roll.effects.cancels)
    throw new Refusal(text("history.changedSince"));
  const cardIsStale = changedResult || step.roll !== was?.roll;
  return { step: { ...step, roll: again.roll }, outcome: cardIsStale ? again.outcome : undefined, changedResult };
}

/** Resolves a command again if it, or anything that it depends on, has changed. Throws if it could not have happened. */
export function replayCommand(given: CommandStep, was: CommandStep | undefined, replaying: Replaying): Replayed {
  const { sides, played, anyway } = replaying;
  const result = attempt(() => {
    const step = withInvolved(followingOffers(given, replaying.command), sides);
    for (const key of step.answers) checkUnanswered(played, key);
    const untouched = step.roll === was?.roll && !sides.differFor(step.roll.creatures, step.nearby);
    return untouched ? { step } : resolvedAgain(step, was, sides);
  });
  if (!(result instanceof UserError)) return result;
  if (anyway || (result instanceof BadInput && given.roll.creatures.some((id) => hasVanished(replaying, id))))
    return { step: given };
  throw result;
}
