import type { Command } from "./command";
import type { Sum } from "./reasons";
import type { Text } from "./text";

/** A button on a sheet. */
export interface Action {
  label: Text;
  command: Command;
  /** A Font Awesome name, for a button too small for its label. */
  icon?: string;
  detail?: Text;
  /** What it acts on, for a screen reader, where many buttons share a label. */
  subject?: Text;
  /** Left off a player's sheet. */
  gmOnly?: boolean;
}

export interface Line {
  label: Text;
  /** With `notes`, the line is drawn as an entry of a list. */
  notes?: Text[];
  img?: string;
  value?: Text;
  sum?: Sum;
  /** The counter that the value is, so that a sheet can edit it. */
  counter?: string;
  /** The party view lists its value too. */
  tally?: boolean;
  actions?: Action[];
}

/** A block that a game or an extra puts on the sheet. */
export interface Panel {
  /** `vitals` sits beside Defense, `attacks` with the weapons, and `main` below them. */
  place: "vitals" | "attacks" | "main";
  /** It comes before the others in its place. */
  leads?: boolean;
  /** Moves it to the top of this tab, named in `FOURFOLD.tab`. */
  tab?: string;
  title?: Text;
  lines: Line[];
}
