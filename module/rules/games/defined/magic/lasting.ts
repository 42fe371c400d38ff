import { isCovering, type Being } from "../../../core/being";
import type { Change } from "../../../core/changes/change";
import { defineCommand } from "../../../core/command";
import { DAMAGE_TYPES } from "../../../core/damage/types";
import { SECONDS } from "../../../core/durations";
import { Refusal } from "../../../core/errors";
import { choice, integer, optional, plainText, type Values } from "../../../core/fields";
import type { Item } from "../../../core/item";
import { rowFor, type Row } from "../../../core/outcome";
import { isObject, readFields } from "../../../core/read";
import { remark } from "../../../core/reasons";
import type { Resolver } from "../../../core/resolver";
import { text, type Json } from "../../../core/text";
import { oppositeOf } from "../elements";
import { CASTER_VARIABLES, dcOf, spellsOf } from "./caster";
import { diceOf, rollSpell, targetRow, type Casting } from "./effect";
import { spellOf, tagsOf } from "./fields";
import { spellNamed } from "./prepare";

const DATA = {
  expires: integer(-Infinity, Infinity),
  /** The rounds whose dice are still to be rolled. */
  ticks: integer(0),
  type: choice(DAMAGE_TYPES),
  slot: optional(integer(0)),
};

/** A spell that is still running. It is a mark on its caster. */
export interface Running {
  casting: Casting;
  covers: string[];
  data: Values<typeof DATA>;
  rounds: number;
}

const keyOf = (item: Item): string => `spell:${item.id}`;
const effectId = (item: Item): string => `spell-${item.slug}`;

export const runningFor = (caster: Being): Running[] =>
  spellsOf(caster).flatMap((item) => {
    const mark = caster.mark(keyOf(item));
    if (!mark) return [];
    const [data, spell, covers] = [readFields(DATA, mark.data), spellOf(item), mark.covers ?? []];
    const rounds = Math.ceil((data.expires - caster.world.now) / SECONDS.rounds);
    const casting = { caster, item, spell, type: data.type, dc: dcOf(caster, data.slot), tags: tagsOf(spell) };
    // The last tick comes at the very moment at which the time is up.
    if (spell.ticks) return rounds < 0 ? [] : [{ casting, covers, data, rounds: Math.min(data.ticks, rounds + 1) }];
    const removed = spell.aim === "self" && item.rules.length > 0 && !caster.is(effectId(item));
    return rounds > 0 && !removed ? [{ casting, covers, data, rounds }] : [];
  });

const marking = ({ caster, item }: Casting, covers: string[], data?: Running["data"]): Change => ({
  kind: "mark",
  to: caster.id,
  key: keyOf(item),
  mark: data ? { covers, data } : null,
});

export function begin(casting: Casting, targets: Being[], rounds: number, slot?: number): Change {
  const expires = casting.caster.world.now + rounds * SECONDS.rounds;
  const covers = targets.map(({ id }) => id);
  return marking(casting, covers, { expires, ticks: rounds, type: casting.type, slot });
}

const ending = (item: Item, to: string): Change => ({ kind: "condition", to, id: effectId(item), active: false });

/** The spell's trait rules, as a condition on a target. They read the caster's figures, and its chosen `energy`. */
export function lend({ caster, item, spell, type, tags }: Casting, target: Being, rounds: number): Change[] {
  if (!item.rules.length) return [];
  const id = effectId(item);
  const chosen: Record<string, Json | undefined> = spell.energies.length
    ? { energy: type, opposite: oppositeOf(type) }
    : {};
  const own = item.parameters.map((one) =>
    isObject(one) && typeof one.id === "string" && Object.hasOwn(chosen, one.id)
      ? { ...one, value: chosen[one.id] }
      : one,
  );
  const fixed = Object.entries(CASTER_VARIABLES).map(([name, of]): Json => {
    return { id: name, label: name, type: "number", value: of(caster) };
  });
  const definition = {
    ...item,
    id,
    slug: id,
    type: "condition",
    uses: undefined,
    parameters: [...own, ...fixed],
    fields: {},
  };
  const duration = { amount: rounds, unit: "rounds" } as const;
  return [
    ending(item, target.id),
    { kind: "condition", to: target.id, id, active: true, duration, tags, cause: caster.id, definition },
  ];
}

const present = ({ casting: { caster }, covers }: Running): Being[] =>
  covers.filter((id) => caster.world.creatures.has(id)).map((id) => caster.world.being(id));

/** As the caster's turn starts. */
export const tickRows = (resolver: Resolver): Row[] =>
  runningFor(resolver.who).flatMap((running) => {
    const { casting, covers, data } = running;
    const { spell, item, caster } = casting;
    if (!spell.ticks || spell.dice === undefined || caster.is("dead")) return [];
    const { head, amount } = rollSpell(resolver, casting, diceOf(casting, spell.dice));
    const ticks = data.ticks - 1;
    resolver.remarks.push(
      remark(text("magic.ticks", { item: item.name, ticks }), { origin: item.origin, owner: caster.id }),
    );
    return [
      { ...head, changes: [marking(casting, covers, ticks ? { ...data, ticks } : undefined)] },
      ...present(running).map((target) => ({
        ...targetRow(resolver, casting, target, amount),
        key: `${head.key}:${target.id}`,
      })),
    ];
  });

/** Drops the marks of spells that have run out by then. */
export const sweep = ({ id, creature }: Being, now: number): Change[] =>
  creature.marks
    .filter(({ key, data }) => key.startsWith("spell:") && Number(data.expires) < now)
    .map(({ key }) => ({ kind: "mark", to: id, key, mark: null }));

/** The caster's share of ending it is paid at once. Each other bearer has a row. */
function end(resolver: Resolver, id: string): { running: Running; costs: Change[]; rows: Row[] } {
  const { who } = resolver;
  const item = spellNamed(resolver, id);
  const running = runningFor(who).find(({ casting }) => casting.item === item);
  if (!running) throw new Refusal(text("magic.notRunning", { item: item.name }));
  const bearers = present(running).filter((one) => one.causesOf(effectId(item)).includes(who.id));
  return {
    running,
    costs: [marking(running.casting, []), ...(bearers.includes(who) ? [ending(item, who.id)] : [])],
    rows: bearers.flatMap(({ id: to }) =>
      to === who.id ? [] : rowFor(to, { key: `end:${to}`, changes: [ending(item, to)] }),
    ),
  };
}

export const canExert = ({ caster, spell }: Casting): boolean =>
  spell.exertDice !== undefined && caster.creature.level >= (spell.exertFrom ?? 0);

export const dismiss = defineCommand({
  fields: { with: plainText() },
  involves: isCovering,
  resolve(resolver, command) {
    const { running, costs, rows } = end(resolver, command.with);
    const { id, img, name } = running.casting.item;
    const own = rowFor(resolver.who.id, { changes: costs });
    return { title: text("magic.ends", { item: name }), item: { id, img }, rows: [own, ...rows] };
  },
  immediate: true,
});

/** Spends all that is left of a running spell at once. */
export const exertion = defineCommand({
  fields: { with: plainText() },
  targeted: true,
  involves: isCovering,
  resolve(resolver, command) {
    const { running, costs, rows } = end(resolver, command.with);
    const { item, spell, caster, tags } = running.casting;
    if (spell.exertDice === undefined) throw new Refusal(text("magic.noExertion", { item: item.name }));
    if (!canExert(running.casting))
      resolver.refuse(text("magic.exertFrom", { item: item.name, level: spell.exertFrom ?? 0 }));
    resolver.act(caster, { tags: new Set(tags) });
    const casting = { ...running.casting, spell: { ...spell, condition: undefined } };
    const { head, amount = 0 } = rollSpell(resolver, casting, diceOf(casting, spell.exertDice, running.rounds));
    resolver.remarks.push(remark(text("magic.exerted", { rounds: running.rounds }), "book"));
    return {
      title: text("magic.exertion", { item: item.name }),
      item: { id: item.id, img: item.img },
      rows: [head, ...resolver.targets.map((target) => targetRow(resolver, casting, target, amount)), ...rows],
      costs,
      result: { amount, dc: casting.dc.total },
    };
  },
});
