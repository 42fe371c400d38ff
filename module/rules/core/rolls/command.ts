import { AREA } from "../values/area";
import { ZONE_FIELDS } from "../values/zone";
import type { PreparedCreature } from "../world/prepared-creature";
import {
  choice,
  flag,
  integer,
  json,
  listOf,
  objectOf,
  optional,
  plainText,
  recordOf,
  type Fields,
  type Values,
} from "../values/fields";
import type { Outcome } from "./outcome";
import { readFields } from "../values/read";
import type { Resolver } from "./resolver";

export interface Command {
  do: string;
  who?: string;
  to?: string[];
  [field: string]: unknown;
}

const OVERRIDE_FIELDS = {
  success: optional(flag()),
  amount: optional(integer(0)),
  scale: optional(choice(["half", "double"])),
};
/** The GM's last word on one row. */
export type Override = Values<typeof OVERRIDE_FIELDS>;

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

export interface CommandSpec {
  fields: Fields;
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

interface Definition<F extends Fields> extends Pick<CommandSpec, "offered" | "involves"> {
  fields: F;
  ask?: (keyof F & string)[] | ((command: Command, who?: PreparedCreature) => (keyof F & string)[]);
  targeted?: boolean;
  immediate?: boolean;
  gmOnly?: CommandSpec["gmOnly"];
  resolve(resolver: Resolver, command: Values<F>): Resolved;
}

export function defineCommand<F extends Fields>(definition: Definition<F>): CommandSpec {
  const { fields, ask = [], targeted = false, immediate = false } = definition;
  return {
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
