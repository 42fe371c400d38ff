import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { BadInput, Refusal } from "../../../core/values/errors";
import { integer } from "../../../core/values/fields";
import type { Item } from "../../../core/world/item";
import { read } from "../../../core/values/read";
import type { Resolver } from "../../../core/rolls/resolver";
import { checkRange } from "../../../core/rolls/distance";
import type { RollOptions } from "../../../core/rolls/modifiers";
import { named, text, type Json } from "../../../core/values/text";
import { checkLineOfEffect } from "../line-of-effect";
import { spellOf, TOP_LEVEL, type Spell } from "./fields";
import { isKnown, keyOf, slotsFor, type Slot } from "./slots";

/** The slot to cast with. `given` is a level or a slot's key. Without it, the cheapest slot is used. */
export function chooseSlot(resolver: Resolver, item: Item, given: Json | undefined): Slot {
  const { who } = resolver;
  const least = spellOf(item).level;
  const [, digits, holder] = /^(\d+)(:.+)?$/.exec(typeof given === "string" ? given : "") ?? [];
  const level = given === undefined ? undefined : read(integer(0, TOP_LEVEL), digits ? Number(digits) : given, "slot");
  if (level !== undefined && level < least)
    throw new Refusal(text("magic.slotTooLow", { item: item.name, level: least }));
  const slot = slotsFor(who, item).find((one) => (holder ? keyOf(one) === given : one.level === (level ?? one.level)));
  if (slot) return slot;
  const why = `${isKnown(who, item) ? "noSlot" : "notPrepared"}${level === undefined ? "" : "At"}`;
  resolver.refuse(text(`magic.${why}`, { who: named(who.id), item: item.name, level: level ?? least }));
  return { level: level ?? least };
}

export function chooseTargets(resolver: Resolver, item: Item, spell: Spell, options: RollOptions): PreparedCreature[] {
  const { who, targets } = resolver;
  if (spell.aim === "self") return [who];
  if (spell.aim && targets.length > 1) resolver.refuse(text("magic.oneTarget", { item: item.name }));
  // Skip an area's targets: the canvas has already checked range and line of effect from the area's origin.
  for (const target of spell.area?.shape ? [] : targets) {
    checkRange(resolver, target, options.places, item.name, spell.range);
    checkLineOfEffect(resolver, target, options);
  }
  return targets;
}

export function chooseEnergy({ energies, damageType }: Spell, given: string | undefined): Spell["damageType"] {
  const options = energies.length ? energies : [damageType];
  const type = options.find((one) => one === (given ?? one));
  if (!type) throw new BadInput("energy", text("error.choice", { found: given ?? "", options }));
  return type;
}
