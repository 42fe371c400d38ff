import type { Command, Move, Offer, Override } from "@fourfold/rules";

/** Applies or undoes some of a card's change sets, by key. */
export interface ChangeSetJob {
  action: "apply" | "undo";
  card: string;
  keys: string[];
  anyway?: boolean;
}

/** Works a card out again: with a die changed, a row overridden, a choice made, or more targets. */
export interface ReworkJob {
  action: "rework";
  card: string;
  alteration?: Command;
  override?: { row: string; to: Override };
  /** What one of the card's own offers `amends`. */
  amends?: Offer["amends"];
  targets?: { ids: string[]; like: string };
  /** The dice that this needs, rolled by whoever asks. */
  rolls?: string[];
  /** Faces that a GM gives in their place. */
  faces?: number[];
  anyway?: boolean;
}

/** A command with no dice and no card, such as a toggle on the token HUD. */
export interface QuietJob {
  action: "perform";
  command: Command;
}

/** A move in a fight, made as it stood at `step`. */
export interface TurnJob {
  action: "turn";
  combat: string;
  step: number;
  move: Move;
}

/** All that a user can ask of the writer. It names things, and the writer works out what they come to. */
export type Job = ChangeSetJob | ReworkJob | QuietJob | TurnJob;
