import type { Change } from "../../../core/changes/change";
import { cancellationOf } from "../../../core/changes/exemption";
import { rowFor, type Row } from "../../../core/rolls/outcome";
import type { Resolver } from "../../../core/rolls/resolver";
import { DAMAGE_TYPES } from "../../../core/values/damage-types";
import { SECONDS } from "../../../core/values/durations";
import { choice, integer, listOf, optional, plainText, type Values } from "../../../core/values/fields";
import { isObject } from "../../../core/values/read";
import { remark, type Reason } from "../../../core/values/reasons";
import { text, type Json } from "../../../core/values/text";
import type { Item } from "../../../core/world/item";
import type { PreparedCreature } from "../../../core/world/prepared-creature";
import { deadline, State } from "../../../core/world/state";
import { oppositeOf } from "../elements";
import { CASTER_VARIABLES, dcOf, spellsOf } from "./caster";
import { diceOf, rollSpell, targetRow, type Casting } from "./effect";
import { spellOf, tagsOf } from "./fields";

const DATA = {
  expires: deadline(),
  /** The rounds whose dice are still to be rolled. */
  ticks: integer(0),
  type: choice(DAMAGE_TYPES),
  slot: optional(integer(0)),
  /** The spell's tags when it was cast, including those ticked in the dialog. */
  tags: optional(listOf(plainText())),
};

/** A running spell, stored on its caster by the id of the spell's item. */
const RUNNING = new State("spell", DATA);

/** A spell that is still running. */
export interface Running {
  casting: Casting;
  covers: string[];
  data: Values<typeof DATA>;
  rounds: number;
}

/** The id of the condition that carries a spell's trait rules to its targets. */
export const effectId = (item: Item): string => `spell-${item.slug}`;

export const runningFor = (caster: PreparedCreature): Running[] =>
  RUNNING.all(caster.source).flatMap(({ id, covers, data }) => {
    const item = spellsOf(caster).find((one) => one.id === id);
    if (!item) return [];
    const spell = spellOf(item);
    const rounds = Math.ceil((data.expires - caster.world.now) / SECONDS.rounds);
    const casting = {
      caster,
      item,
      spell,
      type: data.type,
      dc: dcOf(caster, data.slot),
      tags: data.tags ?? tagsOf(spell, data.type),
    };
    // The last roll comes exactly when the duration ends, so the spell still counts as running at 0 rounds.
    if (spell.ticks) return rounds < 0 ? [] : [{ casting, covers, data, rounds: Math.min(data.ticks, rounds + 1) }];
    const removed = spell.aim === "self" && item.rules.length > 0 && !caster.is(effectId(item));
    return rounds > 0 && !removed ? [{ casting, covers, data, rounds }] : [];
  });

/** Stores the state of a running spell, or clears it if there is no `data`. */
export const setRunning = ({ caster, item: { id } }: Casting, covers: string[], data?: Running["data"]): Change =>
  data ? RUNNING.set(caster, data, { id, covers }) : RUNNING.clear(caster, { id });

export function startRunning(casting: Casting, targets: PreparedCreature[], rounds: number, slot?: number): Change {
  const expires = casting.caster.world.now + rounds * SECONDS.rounds;
  const covers = targets.map(({ id }) => id);
  return setRunning(casting, covers, { expires, ticks: rounds, type: casting.type, slot, tags: casting.tags });
}

export const removeEffect = (item: Item, to: string): Change => ({
  kind: "condition",
  to,
  id: effectId(item),
  active: false,
});

/**
 * Gives a target the spell's trait rules as a condition. The caster's variables and chosen `energy` are copied into its
 * parameters.
 */
export function effectCondition(
  { caster, item, spell, type, tags }: Casting,
  target: PreparedCreature,
  rounds: number,
): Change[] {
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
    {
      kind: "condition",
      to: target.id,
      id,
      active: true,
      replaces: true,
      duration,
      tags,
      cause: caster.id,
      definition,
    },
  ];
}

export const targetsInWorld = ({ casting: { caster }, covers }: Running): PreparedCreature[] =>
  covers.filter((id) => caster.world.creatures.has(id)).map((id) => caster.world.creature(id));

/**
 * Why a spell does nothing to one of its targets: an opposed version of the same spell is running on that target too.
 */
const cancellationFor = (target: PreparedCreature, { caster, item, tags }: Casting): Reason | undefined =>
  [...target.world.creatures.keys()]
    .flatMap((id) => (id === caster.id ? [] : runningFor(target.world.creature(id))))
    .filter(({ casting, covers }) => casting.item.slug === item.slug && covers.includes(target.id))
    .map(({ casting }) => cancellationOf(target, tags, casting.tags))
    .find(Boolean);

/** Rolls the running spells whose dice come at the start of the caster's turn. */
export const tickRows = (resolver: Resolver): Row[] =>
  runningFor(resolver.who).flatMap((running) => {
    const { casting, covers, data } = running;
    const { spell, item, caster } = casting;
    if (!spell.ticks || spell.dice === undefined || caster.is("dead")) return [];
    const { casterRow, amount } = rollSpell(resolver, casting, diceOf(casting, spell.dice));
    const ticks = data.ticks - 1;
    resolver.remarks.push(
      remark(text("magic.ticks", { item: item.name, ticks }), { origin: item.origin, owner: caster.id }),
    );
    return [
      { ...casterRow, changes: [setRunning(casting, covers, ticks ? { ...data, ticks } : undefined)] },
      ...targetsInWorld(running).map((target) => {
        const cancellation = cancellationFor(target, casting);
        const row = cancellation
          ? rowFor(target.id, { remarks: [cancellation] })
          : targetRow(resolver, casting, target, amount);
        return { ...row, key: `${casterRow.key}:${target.id}` };
      }),
    ];
  });

/** Clears the records of the spells that have expired by `now`. */
export const clearExpiredSpells = (caster: PreparedCreature, now: number): Change[] =>
  RUNNING.all(caster.source).flatMap(({ id, data }) => (data.expires < now ? [RUNNING.clear(caster, { id })] : []));
