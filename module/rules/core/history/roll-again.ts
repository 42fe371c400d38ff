import { paidAgain } from "../commands/alter-dice";
import { resolve } from "../commands/resolve";
import { COMMAND_FIELDS } from "../rolls/command";
import type { Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { attempt, Refusal, UserError } from "../values/errors";
import { pickFields } from "../values/read";
import { text } from "../values/text";
import type { World } from "../world/world";
import { effectsOf, type OfferMade } from "./effects";
import type { CommandStep } from "./entry";
import { same } from "./patches";

/** A step's command with its dice as they fell. Throws if it is refused, or needs other dice than those. */
export function rollAgain(world: World, { roll, automatic }: CommandStep): Outcome {
  const answer = resolve(world, roll.command, paidAgain(world, roll.command, roll.dice));
  if ("refused" in answer) throw new Refusal(answer.refused);
  if ("needs" in answer || (answer.done.dice.length < roll.dice.length && !automatic))
    throw new Refusal(text("history.otherDice"));
  return answer.done;
}

/**
 * Whether a roll still comes to what it did, in the world as it found it. It may not after a new release, or after a
 * macro has changed one of its creatures.
 */
export function reproduces(world: World, step: CommandStep): boolean {
  const outcome = attempt(() => rollAgain(world, step));
  return !(outcome instanceof UserError) && same(effectsOf(step.id, outcome), step.roll.effects);
}

/**
 * A command that took up an offer, after that offer has changed, as when Luck raises the damage that a save halves.
 * `member` is 0 for the command's own creature, and counts on through its `allies`. Throws if the offer is gone.
 */
export function followingOffer(command: Command, member: number, old: OfferMade, fresh?: OfferMade): Command {
  const [was, is] = [old.command, fresh?.command];
  if (is?.do !== was.do || is.who !== was.who) throw new Refusal(text("history.offerGone"));
  const keys = Object.keys({ ...was, ...is }).filter((key) => !same(was[key], is[key]));
  if (!keys.length) return command;
  const changed = Object.fromEntries(keys.map((key) => [key, is[key] ?? null]));
  if (!member) return { ...command, ...changed };
  const { allies } = pickFields(COMMAND_FIELDS, command);
  return { ...command, allies: allies.map((ally, index) => (index === member - 1 ? { ...ally, ...changed } : ally)) };
}
