import type { Change } from "../changes/change";
import type { Command } from "../values/command";
import type { Figure, Reason } from "../values/reasons";
import { word, type Json, type Text } from "../values/text";
import type { Item } from "../world/item";
import type { Die } from "./dice";
import type { DieResult } from "./plan";

export interface ShownDie extends DieResult {
  /** Its place among the outcome's dice. */
  index: number;
  total: number;
  kept: boolean;
}

/** A follow-up command, which becomes a button for whoever owns `command.who`. */
export interface Offer {
  label: Text;
  command: Command;

  /** A choice within the same roll: the card is worked out again with these fields in its own command. */
  amends?: Record<string, Json>;
  /** A button for the GM alone. */
  gmOnly?: boolean;
  /** Taking it closes the other offers of its row that are so marked. */
  exclusive?: boolean;
}

/** What happened to one creature. */
export interface Row {
  /** Unique in its outcome, and the same when the roll is worked out again. */
  key: string;
  /** Null until a roll with no target is given one. */
  subject: string | null;
  /** Its heading, where that is not the subject's name. */
  label?: Text;
  roller?: string;
  /** Which member of a group did it. */
  by?: string;
  /** The other side of a contest, whose figures the odds depend on. */
  opponent?: string;
  verdict?: { label: Text; success: boolean | null };
  total?: number;
  dice: ShownDie[];
  figures: Figure[];
  remarks: Reason[];
  odds?: number;
  meanDamage?: number;
  changes: Change[];
  offers: Offer[];
}

export interface Outcome {
  title: Text;
  /** The item that it was done with. */
  item?: { id: string; img?: string };
  rows: Row[];
  /** Paid when the card is posted. */
  costs: Change[];
  dice: Die[];
  remarks: Reason[];
  /** Tags that some rule would answer to, for a dialog to offer. */
  relevantTags: string[];
  /** Only the owners of these creatures see its card, beside its author and the GM. */
  audience?: string[];
  /** It stops the card whose offer it takes up. */
  cancels?: boolean;
  /** What a scenario reports for the step. */
  result: Record<string, Json>;
}

export const verdictOf = (success: boolean, yes: string, no: string): Row["verdict"] => ({
  label: word(success ? yes : no),
  success,
});

/** The top of the card of something that was done with an item. */
export const headingOf = ({ id, name, img }: Item): Pick<Outcome, "title" | "item"> => ({
  title: name,
  item: { id, img },
});

/** What a rider, a power or a spell adds to a row. */
export type Effects = Pick<Row, "dice" | "offers" | "changes" | "remarks">;

export const withEffects = (row: Row, more: Effects): Row => ({
  ...row,
  dice: [...row.dice, ...more.dice],
  remarks: [...row.remarks, ...more.remarks],
  changes: [...row.changes, ...more.changes],
  offers: [...row.offers, ...more.offers],
});

export const rowFor = (subject: string | null, more: Partial<Row> = {}): Row => ({
  key: subject ?? "",
  subject,
  dice: [],
  figures: [],
  remarks: [],
  changes: [],
  offers: [],
  ...more,
});
