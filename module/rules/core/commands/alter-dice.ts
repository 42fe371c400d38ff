import { applyChanges } from "../changes/apply";
import type { Change } from "../changes/change";
import type { AlterationSpec, Replay, Suggestions } from "../rolls/alteration";
import { COMMAND_FIELDS } from "../rolls/command";
import { withAlteration, type Die } from "../rolls/dice";
import type { Outcome } from "../rolls/outcome";
import { reroll } from "../rolls/reroll";
import { Resolver } from "../rolls/resolver";
import { DiceTray, PLACEHOLDERS } from "../rolls/tray";
import type { Command } from "../values/command";
import { BadInput, Refusal } from "../values/errors";
import { integer } from "../values/fields";
import { pickFields, readFields } from "../values/read";
import { text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { World } from "../world/world";
import { commandHooks } from "./hooks";
import { attempting, forecast, previewOf, type Resolution } from "./resolve";

const DIE_FIELD = { die: integer(0) };

const alterationsOf = (world: World): AlterationSpec[] => [reroll, ...commandHooks(world, "alterations").flat()];

/** The die-changing command of this name, such as `reroll`. */
export const alterationOf = (world: World, name: string): AlterationSpec | undefined =>
  alterationsOf(world).find((spec) => spec.name === name);

/** The earlier roll's dice with one of them changed. `world` is what pays, and `fresh` holds any dice rolled for this. */
export function alterDice(world: World, earlier: Outcome, command: Command, fresh: readonly Die[]): Resolution<Die[]> {
  return attempting(() => {
    const spec = alterationOf(world, command.do);
    if (!spec) throw new Refusal(text("refusal.unavailable", { command: command.do }));
    readFields({ ...COMMAND_FIELDS, ...DIE_FIELD, ...spec.fields }, command);
    const { die: index } = pickFields(DIE_FIELD, command);
    const die = earlier.dice[index];
    if (!die) throw new BadInput("die", text("error.most", { found: index, max: earlier.dice.length - 1 }));
    const { face, alteration } = spec.alter(new Resolver(world, command, new DiceTray(fresh)), command, die, earlier);
    return earlier.dice.with(index, withAlteration(die, { face, alteration: { ...alteration, command } }));
  });
}

function priceOf(world: World, command: Command, dice: Die[], die: Die, altering: Command): Change[] {
  const answer = forecast(world, command, dice);
  const spec = alterationOf(world, altering.do);
  if (!spec || !("done" in answer)) throw new Refusal(text("refusal.stale"));
  const { done: outcome } = answer;
  const renumbered = { ...altering, die: outcome.dice.indexOf(die) };
  const resolver = new Resolver(afterCosts(world, outcome), renumbered, new DiceTray([], PLACEHOLDERS));
  return spec.alter(resolver, renumbered, die, outcome).alteration.cost;
}

/** The same dice, with each nudge or reroll priced again in this world. Throws if one could not be made in it. */
export function paidAgain(world: World, command: Command, fallen: Die[]): Die[] {
  if (!fallen.some(({ alterations }) => alterations?.length)) return fallen;
  const dice: Die[] = fallen.map(({ alterations, ...die }) => ({ ...die, face: alterations?.[0]?.from ?? die.face }));
  for (const [index, { face, alterations = [], ...kind }] of fallen.entries()) {
    for (const [order, stored] of alterations.entries()) {
      const die = dice[index] ?? { ...kind, face };
      const cost = stored.command ? priceOf(world, command, dice, die, stored.command) : stored.cost;
      dice[index] = withAlteration(die, {
        face: alterations[order + 1]?.from ?? face,
        alteration: { ...stored, cost },
      });
    }
  }
  return dice;
}

/**
 * The die changes to suggest on a card. `roller` is the creature now, and `inputs` is the world at the time of the
 * roll. Call this only to draw the card, because it replays the roll many times.
 */
export function suggestionsFor(
  roller: PreparedCreature,
  inputs: World,
  command: Command,
  outcome: Outcome,
): Suggestions[] {
  const replay: Replay = (dice) => previewOf(inputs, command, dice);
  return alterationsOf(roller.world).flatMap((spec) => spec.suggest?.(roller, outcome, replay) ?? []);
}

/** Whether any rule that is switched on suggests changes to dice. */
export const suggestsAlterations = (world: World): boolean => alterationsOf(world).some(({ suggest }) => suggest);

/** The world that pays for a change to a die: the roll's own, once its costs are paid. */
export const afterCosts = (world: World, { costs }: Outcome): World => applyChanges(world, costs, "").world;
