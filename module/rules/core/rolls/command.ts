import { OVERRIDE_FIELDS } from "../changes/change";
import { AREA } from "../values/area";
import type { Command } from "../values/command";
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
import type { PreparedCreature } from "../world/prepared-creature";
import type { Outcome } from "./outcome";
import type { Resolver } from "./resolver";

export const COMMAND_FIELDS = {
  do: plainText(),
  who: optional(plainText()),
  to: listOf(plainText(), 200),
  /** Others who do the same on the same card: each one's `who`, and the fields in which it differs. */
  allies: listOf(recordOf(json()), 50),
  /** What `to` was picked by, or is yet to be. */
  area: AREA,
  /** Where the area was placed. */
  zone: optional(objectOf({ ...ZONE_FIELDS, scene: plainText() })),
  /** The GM goes past whatever the rules would refuse. */
  anyway: flag(),
  /** By row key. */
  overrides: recordOf(objectOf(OVERRIDE_FIELDS)),
};

export type Resolved = Pick<Outcome, "title" | "rows"> &
  Partial<Pick<Outcome, "item" | "costs" | "result" | "audience" | "cancels">>;

export interface CommandSpec<Name extends string = string, F extends Fields = Fields> {
  name: Name;
  fields: F;
  /** The fields that its dialog asks for. With none, a click runs it at once. */
  ask(command: Command, who?: PreparedCreature): string[];
  /** Fields as the dialog offers them, where the choices depend on the creature. */
  offered?(who: PreparedCreature, command: Command): Fields;
  /** Whether it must know of a creature that it does not name. `inView` is whether that has a token on the canvas. */
  involves?(who: PreparedCreature, other: PreparedCreature, inView: boolean): boolean;
  /** Whether the user's targets become its `to`. */
  targeted: boolean;
  /** Applied as soon as it is posted, since it changes only those who chose it. */
  immediate: boolean;
  gmOnly?: boolean | ((command: Command) => boolean);
  resolve(resolver: Resolver, command: Command): Resolved;
}

interface Definition<Name extends string, F extends Fields> extends Pick<CommandSpec, "offered" | "involves"> {
  name: Name;
  fields: F;
  ask?: (keyof F & string)[] | ((command: Command, who?: PreparedCreature) => (keyof F & string)[]);
  targeted?: boolean;
  immediate?: boolean;
  gmOnly?: CommandSpec["gmOnly"];
  resolve(resolver: Resolver, command: Values<F>): Resolved;
}

export function defineCommand<Name extends string, F extends Fields>(
  definition: Definition<Name, F>,
): CommandSpec<Name, F> {
  const { name, fields, ask = [], targeted = false, immediate = false } = definition;
  return {
    name,
    fields,
    ask: (command, who) => (typeof ask === "function" ? ask(command, who) : ask),
    targeted,
    immediate,
    gmOnly: definition.gmOnly,
    offered: definition.offered,
    involves: definition.involves,
    resolve(resolver, command) {
      const own = Object.entries(command).filter(([key]) => !Object.hasOwn(COMMAND_FIELDS, key));
      return definition.resolve(resolver, readFields(fields, Object.fromEntries(own)));
    },
  };
}
