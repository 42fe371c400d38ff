import type { PreparedCreature } from "../world/prepared-creature";
import { COMMAND_FIELDS, type Command } from "../rolls/command";
import { BadInput, Refusal } from "../values/errors";
import { integer, type Fields } from "../values/fields";
import type { Offer, Outcome } from "../rolls/outcome";
import { pickFields, readFields } from "../values/read";
import { attempting, previewOf, type Resolution } from "./resolve";
import { Resolver } from "../rolls/resolver";
import { text, type Text } from "../values/text";
import type { World } from "../world/world";
import { DiceTray, withAlteration, type Alteration, type Die } from "../values/dice";
import { reroll } from "../rolls/reroll";

/** The same roll with other dice. Any more that it needs are made up. */
export type Replay = (dice: Die[]) => Outcome | undefined;

/** What a card shows a roller who could change their dice: the changes that would help, and a step each way for every die. */
export interface Suggestions {
  title: Text;
  offers: Offer[];
  dice: { sides: number; face: number; down?: Offer; up?: Offer }[];
}

/** A command that changes one die of an earlier roll. */
export interface AlterationSpec {
  fields: Fields;
  /** It stays open after the same creature has rolled again, as Luck and rerolls do not. */
  outlastsNextRoll?: boolean;
  alter(resolver: Resolver, command: Command, die: Die, outcome: Outcome): { face: number; alteration: Alteration };
  suggest?(roller: PreparedCreature, outcome: Outcome, replay: Replay): Suggestions | undefined;
}

const DIE_FIELD = { die: integer(0) };

export const alterationOf = (world: World, name: string): AlterationSpec | undefined =>
  name === "reroll"
    ? reroll
    : world.rulesets.find(({ alterations = {} }) => Object.hasOwn(alterations, name))?.alterations?.[name];

/**
 * The earlier roll's dice with one of them changed. `world` is as it stands now, since that is what pays, and `fresh`
 * holds the dice rolled for this change.
 */
export function alterDice(world: World, earlier: Outcome, command: Command, fresh: readonly Die[]): Resolution<Die[]> {
  return attempting(() => {
    const spec = alterationOf(world, command.do);
    if (!spec) throw new Refusal(text("refusal.unavailable", { command: command.do }));
    readFields({ ...COMMAND_FIELDS, ...DIE_FIELD, ...spec.fields }, command);
    const { die: index } = pickFields(DIE_FIELD, command);
    const die = earlier.dice[index];
    if (!die) throw new BadInput("die", text("error.most", { found: index, max: earlier.dice.length - 1 }));
    const change = spec.alter(new Resolver(world, command, new DiceTray(fresh)), command, die, earlier);
    return earlier.dice.with(index, withAlteration(die, change));
  });
}

/** `roller` is as it stands now, and `inputs` as the roll found them. Worked out when shown, since each tries the roll many times. */
export function suggestionsFor(
  roller: PreparedCreature,
  inputs: World,
  command: Command,
  outcome: Outcome,
): Suggestions[] {
  const replay: Replay = (dice) => previewOf(inputs, command, dice);
  return roller.world.rulesets
    .flatMap(({ alterations = {} }) => Object.values(alterations))
    .flatMap((spec) => spec.suggest?.(roller, outcome, replay) ?? []);
}
