import type { Change } from "../../../core/changes/change";
import { defineCommand } from "../../../core/rolls/command";
import { rowFor, type Row } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import { Refusal } from "../../../core/values/errors";
import { plainText } from "../../../core/values/fields";
import { remark } from "../../../core/values/reasons";
import { text } from "../../../core/values/text";
import { diceOf, rollSpell, targetRow, type Casting } from "./effect";
import { effectId, removeEffect, setRunning, targetsInWorld, runningFor, type Running } from "./lasting";
import { spellNamed } from "./prepare";

/**
 * Ends a running spell. The changes to the caster are returned as costs, and each other affected creature gets a row.
 */
function endSpell(resolver: Resolver, id: string): { running: Running; costs: Change[]; rows: Row[] } {
  const { who } = resolver;
  const item = spellNamed(resolver, id);
  const running = runningFor(who).find(({ casting }) => casting.item === item);
  if (!running) throw new Refusal(text("magic.notRunning", { item: item.name }));
  const affected = targetsInWorld(running).filter((one) => one.causesOf(effectId(item)).includes(who.id));
  return {
    running,
    costs: [setRunning(running.casting, []), ...(affected.includes(who) ? [removeEffect(item, who.id)] : [])],
    rows: affected.flatMap(({ id: to }) =>
      to === who.id ? [] : rowFor(to, { key: `end:${to}`, changes: [removeEffect(item, to)] }),
    ),
  };
}

export const canExert = ({ caster, spell }: Casting): boolean =>
  spell.exertDice !== undefined && caster.source.level >= (spell.exertFrom ?? 0);

export const dismiss = defineCommand({
  name: "dismiss",
  kind: "magic",
  fields: { with: plainText() },
  resolve(resolver, command) {
    const { running, costs, rows } = endSpell(resolver, command.with);
    resolver.act(resolver.who);
    const { id, img, name } = running.casting.item;
    const own = rowFor(resolver.who.id, { changes: costs });
    return { title: text("magic.ends", { item: name }), item: { id, img }, rows: [own, ...rows] };
  },
  immediate: true,
});

/** Exertion: ends a running spell to release all of its remaining rounds at once. */
export const exertion = defineCommand({
  name: "exertion",
  kind: "magic",
  takesTurn: true,
  fields: { with: plainText() },
  targeted: true,
  resolve(resolver, command) {
    const { running, costs, rows } = endSpell(resolver, command.with);
    const { item, spell, caster, tags } = running.casting;
    if (spell.exertDice === undefined) throw new Refusal(text("magic.noExertion", { item: item.name }));
    if (!canExert(running.casting))
      resolver.refuse(text("magic.exertFrom", { item: item.name, level: spell.exertFrom ?? 0 }));
    resolver.act(caster, { tags: new Set(tags) });
    // Drop the `helpful` tag: a spell that helped its caster while it ran harms the targets of its exertion.
    const harmful = tags.filter((tag) => tag !== "helpful");
    const casting = { ...running.casting, tags: harmful, spell: { ...spell, condition: undefined } };
    const { casterRow, amount = 0 } = rollSpell(resolver, casting, diceOf(casting, spell.exertDice, running.rounds));
    resolver.remarks.push(remark(text("magic.exerted", { rounds: running.rounds }), "book"));
    return {
      title: text("magic.exertion", { item: item.name }),
      item: { id: item.id, img: item.img },
      rows: [casterRow, ...resolver.targets.map((target) => targetRow(resolver, casting, target, amount)), ...rows],
      costs,
      result: { amount, dc: casting.dc.total },
    };
  },
});
