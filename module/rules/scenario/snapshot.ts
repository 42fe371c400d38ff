import type { Change } from "../core/changes/change";
import type { Die } from "../core/rolls/dice";
import type { Command } from "../core/values/command";
import { BadInput } from "../core/values/errors";
import {
  choice,
  decimal,
  flag,
  initially,
  integer,
  listOf,
  objectOf,
  optional,
  plainText,
  recordOf,
  type Field,
} from "../core/values/fields";
import { read, readFields } from "../core/values/read";
import { ORIGINS } from "../core/values/reasons";
import { text, type Text } from "../core/values/text";
import type { CreatureSource } from "../core/world/creature-source";
import { ITEM_FIELDS, type Item } from "../core/world/item";

// Reads creatures and dice exported from a card. They are used as they are: no entry is looked up, and no species
// grants its traits again.

/** A value that is not validated here. The rules validate it on use, as they do an actor's data. */
const asStored = <T>(initial?: T): Field<T> => ({ type: "json", initial });

export const ITEM: Field<Item> = objectOf({
  ...ITEM_FIELDS,
  id: plainText(),
  slug: plainText(),
  type: plainText(),
  name: asStored<Text>(""),
  img: optional(plainText()),
  fields: asStored<Item["fields"]>({}),
  // An item made from an entry still has these.
  game: optional(plainText()),
  uuid: optional(plainText()),
});

const CONDITION = objectOf({
  key: plainText(),
  id: plainText(),
  cause: optional(plainText()),
  item: optional(plainText()),
  tags: optional(listOf(plainText())),
  expires: optional(decimal(-Infinity, Infinity)),
  until: optional(
    objectOf({ of: plainText(), moment: choice(["start", "end"]), from: optional(decimal(-Infinity, Infinity)) }),
  ),
  definition: optional(ITEM),
});

const SNAPSHOT = objectOf({
  name: initially("", plainText()),
  npc: flag(),
  level: integer(0),
  size: plainText(),
  tags: listOf(plainText()),
  speeds: recordOf(decimal()),
  stats: recordOf(integer()),
  pools: recordOf(objectOf({ value: optional(integer()), max: optional(integer()) })),
  counters: recordOf(decimal(-Infinity, Infinity)),
  conditions: listOf(CONDITION),
  marks: listOf(
    objectOf({ key: plainText(), covers: optional(listOf(plainText())), data: asStored<Record<string, unknown>>({}) }),
  ),
  items: listOf(ITEM, 10_000),
  fields: asStored<CreatureSource["fields"]>({}),
});

export function readSnapshot(id: string, given: unknown): CreatureSource {
  const { snapshot } = readFields({ snapshot: SNAPSHOT }, given);
  const pools = Object.entries(snapshot.pools).map(([pool, { value = null, max = null }]) => [pool, { value, max }]);
  return { ...snapshot, id, pools: Object.fromEntries(pools) };
}

const REASON = objectOf({
  label: asStored<Text>(),
  value: optional(decimal()),
  origin: choice([...ORIGINS, "table", "effect", "gm"]),
  ruling: optional(plainText()),
  changed: optional(flag()),
  item: optional(plainText()),
  owner: optional(plainText()),
  veiled: optional(flag()),
});

const PAID = { to: plainText(), by: integer() };
const POOL_COST = objectOf({ ...PAID, kind: choice(["pool"]), pool: plainText() });
const COUNTER_COST = objectOf({ ...PAID, kind: choice(["counter"]), counter: plainText(), label: asStored<Text>() });
const STATE_COST = objectOf({
  kind: choice(["mark"]),
  to: plainText(),
  key: plainText(),
  mark: objectOf({ data: recordOf(decimal(-Infinity, Infinity)) }),
  label: optional(asStored<Text>()),
});

const ALTERATION = objectOf({
  from: integer(),
  reason: REASON,
  cost: listOf(asStored<Change>()),
  stands: flag(),
  natural: flag(),
  command: optional(asStored<Command>()),
});

const DIE = objectOf({
  role: plainText(),
  owner: initially("", plainText()),
  sides: integer(1),
  face: integer(),
  alterations: optional(listOf(ALTERATION)),
});

/** Reads dice that were already rolled, with their rerolls and Luck changes. */
export function readRolled(given: unknown): Die[] {
  const dice = read(listOf(DIE, 10_000), given, "rolled");
  for (const [index, { face, sides, alterations = [] }] of dice.entries()) {
    if (face < 1 || face > sides) throw new BadInput(`rolled.${index}.face`, text("error.face", { face, sides }));
    for (const cost of alterations.flatMap((one) => one.cost))
      read<unknown>(
        cost.kind === "pool" ? POOL_COST : cost.kind === "mark" ? STATE_COST : COUNTER_COST,
        cost,
        `rolled.${index}.alterations`,
      );
  }
  return dice;
}
