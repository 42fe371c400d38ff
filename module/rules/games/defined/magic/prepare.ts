import type { Being } from "../../../core/being";
import { defineCommand } from "../../../core/command";
import { BadInput, Refusal } from "../../../core/errors";
import { initially, integer, labelled, plainText } from "../../../core/fields";
import type { Item } from "../../../core/item";
import { rowFor } from "../../../core/outcome";
import { remark } from "../../../core/reasons";
import type { Resolver } from "../../../core/resolver";
import { named, text } from "../../../core/text";
import { spellsOf } from "./caster";
import { spellOf, TOP_LEVEL } from "./fields";
import { holding, slotsOf } from "./slots";

export function spellNamed(resolver: Resolver, id: string): Item {
  const item = resolver.item(resolver.who, id);
  if (item.type !== "spell") throw new BadInput("with", text("magic.notASpell", { item: item.name }));
  return item;
}

/** The spells that could hold a slot of this level, the highest first. */
export const preparable = (being: Being, level: number): Item[] =>
  spellsOf(being)
    .filter((item) => spellOf(item).casting === "prepared" && spellOf(item).level <= level)
    .toSorted((a, b) => spellOf(b).level - spellOf(a).level);

const FIELDS = { with: plainText(), slot: integer(1, TOP_LEVEL) };

export const prepare = defineCommand({
  fields: { ...FIELDS, count: initially(1, integer(1, 1000)) },
  ask: ["with", "count"],
  offered: (who, { slot }) => ({ with: labelled(preparable(who, Number(slot)).map(({ id, name }) => [id, name])) }),
  immediate: true,
  resolve(resolver, { with: id, slot: level, count }) {
    const { who } = resolver;
    const item = spellNamed(resolver, id);
    const spell = spellOf(item);
    const free = slotsOf(who)[level - 1]?.free ?? 0;
    if (spell.casting === "ability") throw new Refusal(text("magic.noSlotNeeded", { item: item.name }));
    if (spell.level > level) throw new Refusal(text("magic.slotTooLow", { item: item.name, level: spell.level }));
    if (free < count) resolver.refuse(text("magic.tooFewFree", { who: named(who.id), level, free }));
    resolver.act(who, { tags: new Set() });
    resolver.remarks.push(remark(text("magic.preparingTakes", { minutes: 5 * count }), "book"));
    return { title: text("magic.prepares"), rows: [rowFor(who.id, { changes: [holding(who, item, level, count)] })] };
  },
});

export const unprepare = defineCommand({
  fields: FIELDS,
  immediate: true,
  resolve(resolver, { with: id, slot: level }) {
    const { who } = resolver;
    const item = spellNamed(resolver, id);
    if (!slotsOf(who)[level - 1]?.held.some((one) => one.item === item))
      throw new Refusal(text("magic.notPreparedAt", { item: item.name, level }));
    return { title: text("magic.frees"), rows: [rowFor(who.id, { changes: [holding(who, item, level, -1)] })] };
  },
});
