import type { Command, CommandFor } from "../values/command";
import type { Fields } from "../values/fields";
import type { Text } from "../values/text";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Alteration, Die } from "./dice";
import type { Offer, Outcome } from "./outcome";
import type { Resolver } from "./resolver";

/** Resolves the same roll with other dice. Any further dice that it needs are placeholders. */
export type Replay = (dice: Die[]) => Outcome | undefined;

/**
 * What a card offers a roller who can change their dice: the changes that would help, and a step up or down for each
 * die.
 */
export interface Suggestions {
  title: Text;
  offers: Offer[];
  dice: { sides: number; face: number; down?: Offer; up?: Offer }[];
}

/** A command that changes one die of an earlier roll. */
export interface AlterationSpec<Name extends string = string> {
  name: Name;
  fields: Fields;
  /** Still allowed after the same creature has rolled again. Luck and rerolls are not. */
  outlastsNextRoll?: boolean;
  alter(resolver: Resolver, command: Command, die: Die, outcome: Outcome): { face: number; alteration: Alteration };
  suggest?(roller: PreparedCreature, outcome: Outcome, replay: Replay): Suggestions | undefined;
}

/** The command of an alteration, with the fields that it takes beside the index of the die. */
export type AlterationCommand<Spec extends AlterationSpec, F extends Fields> = CommandFor<{
  name: Spec["name"];
  fields: F;
}> & { die: number };
