import type { Command, Die, Edit, Offer } from "@fourfold/rules";

// What users did, as the test itself noted it. Nothing here is read back from the history.

/** A die by its kind and its place among the dice of that kind, which does not change when other dice come and go. */
export interface DieName extends Omit<Die, "face" | "alterations"> {
  nth: number;
}

/** A roll as it stands after any changes to its card. */
export interface Version {
  /** The fields that overrides and choices have put on the command. */
  fields: Record<string, unknown>;
  /** As they fell, before any Luck or reroll. */
  dice: Die[];
  alterations: { command: Command; die: DieName; fresh: Die[] }[];
  cancels: boolean;
}

export interface Card extends Version {
  id: string;
  /** For a card that takes up an offer, only the fields that the offer does not give. */
  command: Partial<Command>;
  answers?: { card: string; row: string; offered: Offer["command"] };
  appliedAtOnce: boolean;
  automatic?: boolean;
}

export type Part =
  | { card: Card }
  | { apply: string; row: string }
  | { edits: Edit[] }
  | { seconds: number }
  | { revises: string; version: Version; basedOn?: string };

export interface Action {
  /** The id of its entry. */
  id: string;
  /** The action that posted the card which this one applies or changes. */
  partOf?: string;
  parts: Part[];
  /** The key of a row that was applied at once, and that is left out while this action counts. */
  withoutRow?: string;
  /** For an undo, or a change that others fell with: the ids of actions. */
  undid: string[];
  redid: string[];
}

export const isAlike = (a: Omit<DieName, "nth">, b: Omit<DieName, "nth">) =>
  a.role === b.role && a.owner === b.owner && a.sides === b.sides;

export const dieNamed = (dice: Die[], name: DieName) => dice.filter((die) => isAlike(die, name))[name.nth];
