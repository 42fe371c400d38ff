import type { Area } from "./area";
import type { Fields, Values } from "./fields";

/**
 * What a user asks the rules to do, as JSON. It may come from a macro or a file, so its fields are checked when it is
 * resolved. Code that writes one checks it at compile time too, with `satisfies CommandFor<…>` or `SharedCommand`.
 */
export interface Command {
  do: string;
  who?: string;
  to?: string[];
  [field: string]: unknown;
}

/** `T` as a caller writes it: fields are optional at every depth, because defaults are filled in later. */
export type Given<T> = T extends unknown[] ? T : T extends object ? { [K in keyof T]?: Given<T[K]> } : T;

/** The commands that a `CommandSpec` takes. */
export type CommandFor<Spec extends { name: string; fields: Fields }> = {
  do: Spec["name"];
  who?: string;
  to?: string[];
  area?: Given<Area>;
} & Given<Values<Spec["fields"]>>;

interface Rolled {
  who?: string;
  to?: string[];
  tags?: string[];
  /** The target number. */
  target?: number;
}

/** Each game has its own rules for these commands, and takes at least these fields. */
export type SharedCommand = Rolled &
  (
    | { do: "check" | "save" | "contest"; stat: string }
    | { do: "attack"; with?: string; method?: string }
    | { do: "cast"; with: string }
    | { do: "deathSave" | "stabilize" | "levelUp" }
  );

/** What the history files an entry under. */
export const ENTRY_KINDS = [
  "attack",
  "magic",
  "roll",
  "health",
  "condition",
  "rest",
  "advancement",
  "money",
  "item",
  "edit",
  "turn",
  "time",
  "undo",
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];
