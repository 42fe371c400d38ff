import { OVERRIDE_FIELDS } from "../changes/change";
import { AREA } from "../values/area";
import type { Command, EntryKind } from "../values/command";
import {
  flag,
  json,
  listOf,
  objectOf,
  optional,
  plainText,
  recordOf,
  type Fields,
  type Values,
} from "../values/fields";
import { readFields } from "../values/read";
import { ZONE_FIELDS } from "../values/zone";
import type { CreatureSource } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import type { Outcome } from "./outcome";
import type { Resolver } from "./resolver";

/** The fields that every command accepts. */
export const COMMAND_FIELDS = {
  do: plainText(),
  who: optional(plainText()),
  to: listOf(plainText(), 200),
  /** Other creatures that take the same action on the same card. Each entry has a `who` and any fields that differ. */
  allies: listOf(recordOf(json()), 50),
  /** The area that selects the targets in `to`. */
  area: AREA,
  /** Where the area was placed. */
  zone: optional(objectOf({ ...ZONE_FIELDS, scene: plainText() })),
  /** The GM overrides any refusal that can be overridden. */
  anyway: flag(),
  /** The GM's overrides, by row key. */
  overrides: recordOf(objectOf(OVERRIDE_FIELDS)),
};

/** What a command's own `resolve` returns. The core fills in the rest of the Outcome. */
export type Resolved = Pick<Outcome, "title" | "rows"> &
  Partial<Pick<Outcome, "item" | "costs" | "result" | "audience" | "cancels">>;

export interface CommandSpec<Name extends string = string, F extends Fields = Fields> {
  name: Name;
  kind: EntryKind;
  fields: F;
  /** The fields that the command's dialog asks for. With none, a click runs the command at once. */
  ask(command: Command, who?: PreparedCreature): string[];
  /** Replacement fields for the dialog, for choices that depend on the creature. */
  offered?(who: PreparedCreature, command: Command): Fields;
  /**
   * Whether the World must include `other`, although the command does not name it. `inView` means that `other` has a
   * token on the canvas.
   */
  involves?(other: CreatureSource, inView: boolean): boolean;
  /** Whether the user's targeted tokens become the command's `to`. */
  targeted: boolean;
  /** Applied as soon as the card is posted, because the command changes only the creatures that chose it. */
  immediate: boolean;
  /** It is the one action of a turn, unless it is made as a reaction. */
  takesTurn: boolean;
  gmOnly?: boolean | ((command: Command) => boolean);
  resolve(resolver: Resolver, command: Command): Resolved;
}

interface Definition<Name extends string, F extends Fields> extends Pick<CommandSpec, "offered" | "involves"> {
  name: Name;
  kind?: EntryKind;
  fields: F;
  ask?: (keyof F & string)[] | ((command: Command, who?: PreparedCreature) => (keyof F & string)[]);
  targeted?: boolean;
  immediate?: boolean;
  takesTurn?: boolean;
  gmOnly?: CommandSpec["gmOnly"];
  resolve(resolver: Resolver, command: Values<F>): Resolved;
}

export function defineCommand<Name extends string, F extends Fields>(
  definition: Definition<Name, F>,
): CommandSpec<Name, F> {
  const { name, kind = "roll", fields, ask = [], targeted = false, immediate = false } = definition;
  return {
    name,
    kind,
    fields,
    ask: (command, who) => (typeof ask === "function" ? ask(command, who) : ask),
    targeted,
    immediate,
    takesTurn: definition.takesTurn ?? false,
    gmOnly: definition.gmOnly,
    offered: definition.offered,
    involves: definition.involves,
    resolve(resolver, command) {
      const own = Object.entries(command).filter(([key]) => !Object.hasOwn(COMMAND_FIELDS, key));
      return definition.resolve(resolver, readFields(fields, Object.fromEntries(own)));
    },
  };
}
