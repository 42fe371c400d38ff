import type { Command } from "./command";
import type { Sum } from "./reasons";
import type { Text } from "./text";

/** A button on a sheet. */
export interface Action {
  label: Text;
  command: Command;
  /** A Font Awesome icon name, for a button too small for its label. */
  icon?: string;
  detail?: Text;
  /** What the button acts on. Screen readers need this when many buttons share a label. */
  subject?: Text;
  /** Hidden from players. */
  gmOnly?: boolean;
}

/** One row of a sheet panel. */
export interface Line {
  label: Text;
  /** A line with notes is drawn as a list entry. */
  notes?: Text[];
  img?: string;
  value?: Text;
  sum?: Sum;
  /** The id of the counter that `value` shows, so that the sheet can edit it. */
  counter?: string;
  /** Also show `value` in the party view. */
  tally?: boolean;
  actions?: Action[];
}

/** A block that a game or an extra puts on the sheet. */
export interface Panel {
  /** `vitals` sits beside Defense, `attacks` with the weapons, and `main` below them. */
  place: "vitals" | "attacks" | "main";
  /** Sort this panel before the others in the same `place`. */
  leads?: boolean;
  /** Puts the panel at the top of this tab instead. Tab names are in `FOURFOLD.tab`. */
  tab?: string;
  title?: Text;
  lines: Line[];
}
