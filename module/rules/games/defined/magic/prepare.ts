import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { defineCommand } from "../../../core/rolls/command";
import { SECONDS } from "../../../core/values/durations";
import { BadInput, Refusal } from "../../../core/values/errors";
import { flag, initially, integer, labelled, plainText } from "../../../core/values/fields";
import { lastRest } from "../../../core/commands/rest-rules";
import type { Item } from "../../../core/world/item";
import { rowFor } from "../../../core/rolls/outcome";
import { remark } from "../../../core/values/reasons";
import type { Resolver } from "../../../core/rolls/resolver";
import { ROLL_FIELDS } from "../../../core/rolls/modifiers";
import { named, text } from "../../../core/values/text";
import { spellsOf } from "./caster";
import { spellOf, TOP_LEVEL } from "./fields";
import { changePrepared, slotsOf } from "./slots";

export function spellNamed(resolver: Resolver, id: string): Item {
  const item = resolver.item(resolver.who, id);
  if (item.type !== "spell") throw new BadInput("with", text("magic.notASpell", { item: item.name }));
  return item;
}

/** The spells that can be prepared in a slot of this level, the highest level first. */
export const preparable = (creature: PreparedCreature, level: number): Item[] =>
  spellsOf(creature)
    .filter((item) => spellOf(item).casting === "prepared" && spellOf(item).level <= level)
    .toSorted((a, b) => spellOf(b).level - spellOf(a).level);

const MINUTES_EACH = 5;

/** Until game time moves on from the end of a rest, spells count as prepared during that rest, and take no time. */
const hasJustRested = (creature: PreparedCreature): boolean => lastRest(creature, "long")?.until === creature.world.now;

const FIELDS = { with: plainText(), slot: integer(1, TOP_LEVEL) };

export const prepare = defineCommand({
  name: "prepare",
  kind: "magic",
  fields: { ...FIELDS, count: initially(1, integer(1, 1000)), clock: flag(true), places: ROLL_FIELDS.places },
  ask: (_command, who) => ["with", "count", ...(who && hasJustRested(who) ? [] : (["clock"] as const))],
  offered: (who, { slot }) => ({ with: labelled(preparable(who, Number(slot)).map(({ id, name }) => [id, name])) }),
  immediate: true,
  resolve(resolver, { with: id, slot: level, count, clock, places }) {
    const { who } = resolver;
    const item = spellNamed(resolver, id);
    const spell = spellOf(item);
    const free = slotsOf(who)[level - 1]?.free ?? 0;
    if (spell.casting === "ability") throw new Refusal(text("magic.noSlotNeeded", { item: item.name }));
    if (spell.level > level) throw new Refusal(text("magic.slotTooLow", { item: item.name, level: spell.level }));
    if (free < count) resolver.refuse(text("magic.tooFewFree", { who: named(who.id), level, free }));
    resolver.act(who);
    if (places[who.id]?.fighting) resolver.refuse(text("refusal.inFight", { who: named(who.id) }));
    const minutes = hasJustRested(who) ? 0 : MINUTES_EACH * count;
    resolver.remarks.push(
      remark(minutes ? text("magic.preparingTakes", { minutes }) : text("magic.preparedInRest"), "book"),
    );
    return {
      title: text("magic.prepares"),
      rows: [rowFor(who.id, { changes: [changePrepared(who, item, level, count)] })],
      costs: minutes && clock ? [{ kind: "time", to: who.id, by: minutes * SECONDS.minutes }] : [],
    };
  },
});

export const unprepare = defineCommand({
  name: "unprepare",
  kind: "magic",
  fields: FIELDS,
  immediate: true,
  resolve(resolver, { with: id, slot: level }) {
    const { who } = resolver;
    const item = spellNamed(resolver, id);
    if (!slotsOf(who)[level - 1]?.held.some((one) => one.item === item))
      throw new Refusal(text("magic.notPreparedAt", { item: item.name, level }));
    resolver.act(who);
    return { title: text("magic.frees"), rows: [rowFor(who.id, { changes: [changePrepared(who, item, level, -1)] })] };
  },
});
