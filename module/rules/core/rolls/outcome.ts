import type { Change } from "../changes/change";
import type { Command } from "../values/command";
import type { Figure, Reason } from "../values/reasons";
import { word, type Json, type Text } from "../values/text";
import type { Item } from "../world/item";
import type { Die } from "./dice";
import type { DieResult } from "./plan";

export interface ShownDie extends DieResult {
  /** The die's index in the outcome's `dice`. */
  index: number;
  total: number;
  kept: boolean;
}

/** A follow-up command, which becomes a button for whoever owns `command.who`. */
export interface Offer {
  label: Text;
  command: Command;

  /**
   * For a choice within the same roll: these fields are merged into the card's command, which is then resolved again.
   */
  amends?: Record<string, Json>;
  /** A button for the GM alone. */
  gmOnly?: boolean;
  /** Taking this offer closes the other exclusive offers in its row. */
  exclusive?: boolean;
}

/** What happened to one creature. */
export interface Row {
  /** Unique within the outcome, and unchanged when the command is resolved again. */
  key: string;
  /** The creature that the row is about. Null for a roll that has no target yet. */
  subject: string | null;
  /** The row's heading, if not the subject's name. */
  label?: Text;
  roller?: string;
  /** In a group action, the member who made this roll. */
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

/** The result of resolving a command: everything that its card shows and can apply. */
export interface Outcome {
  title: Text;
  /** The item that was used. */
  item?: { id: string; img?: string };
  rows: Row[];
  /** Paid when the card is posted. */
  costs: Change[];
  dice: Die[];
  remarks: Reason[];
  /** Tags that would affect some rule, for the roll dialog to offer. */
  relevantTags: string[];
  /** If set, only the owners of these creatures, the author and the GM see the card. */
  audience?: string[];
  /** This outcome cancels the card whose offer it answers, as a counterspell does. */
  cancels?: boolean;
  /** What a scenario reports for the step. */
  result: Record<string, Json>;
}

export const verdictOf = (success: boolean, yes: string, no: string): Row["verdict"] => ({
  label: word(success ? yes : no),
  success,
});

/** The title and icon for the card of an action that uses an item. */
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
