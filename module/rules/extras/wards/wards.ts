import type { Being } from "../../core/being";
import type { Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/command";
import { rollAmount } from "../../core/commands/amounts";
import { describeSeconds, duration, secondsOf } from "../../core/durations";
import { Refusal } from "../../core/errors";
import { exemptionOf } from "../../core/traits/exempt";
import { diceFormula, flag, identifier, integer, optional, plainText, tagList } from "../../core/fields";
import { figure, rowFor } from "../../core/outcome";
import type { Line } from "../../core/profile";
import { readFields } from "../../core/read";
import { reason, remark, sum } from "../../core/reasons";
import { named, text, word, type Text } from "../../core/text";
import type { World } from "../../core/world";

const WARD_DATA = {
  id: plainText(),
  name: optional(plainText()),
  amount: integer(0),
  regenerative: flag(),
  order: integer(0),
  expires: optional(integer(-Infinity, Infinity)),
};

/** A ward is a mark on its caster. The counter of the same key holds what it has lost. */
interface Ward {
  key: string;
  id: string;
  label: Text;
  caster: Being;
  covers: string[];
  amount: number;
  left: number;
  regenerative: boolean;
  order: number;
  secondsLeft: number;
  /** It has run out of time, or has collapsed and will not refill. Its mark stays until a rest, for undo's sake. */
  over: boolean;
}

const labelOf = (name: string | undefined, regenerative: boolean): Text =>
  name ?? (regenerative ? text("wards.regenerative") : word("ward"));

/** The oldest first. */
export function wardsIn(world: World): Ward[] {
  return [...world.creatures.values()]
    .flatMap(({ id, marks }) =>
      marks
        .filter(({ key }) => key.startsWith("ward:"))
        .map(({ key, covers = [], data }) => {
          const { name, expires = Infinity, ...ward } = readFields(WARD_DATA, data);
          const caster = world.being(id);
          const secondsLeft = expires - world.now;
          const left = secondsLeft > 0 ? Math.max(0, ward.amount - caster.counter(key)) : 0;
          const over = secondsLeft <= 0 || !(left || ward.regenerative);
          return { ...ward, label: labelOf(name, ward.regenerative), key, caster, covers, left, secondsLeft, over };
        }),
    )
    .toSorted((a, b) => a.order - b.order);
}

const castBy = ({ world, id }: Being): Ward[] => wardsIn(world).filter(({ caster }) => caster.id === id);

/** A counter stops at 0, so this clears whatever has been lost by the time that it is applied. */
const refill = (to: string, key: string): Change => ({
  kind: "counter",
  to,
  counter: key,
  by: -Number.MAX_SAFE_INTEGER,
  label: text("wards.lost"),
});

const removal = ({ caster, key }: Ward): Change => ({ kind: "mark", to: caster.id, key, mark: null });

export const refills = (caster: Being): Change[] =>
  castBy(caster)
    .filter(({ regenerative, over, left, amount }) => regenerative && !over && left < amount && !caster.is("dead"))
    .map(({ key }) => refill(caster.id, key));

export const sweep = (caster: Being): Change[] =>
  castBy(caster)
    .filter(({ over }) => over)
    .map(removal);

/** One pool for all of the targets, or for the caster where there are none. It replaces the caster's ward of that id. */
export const ward = defineCommand({
  fields: {
    id: optional(identifier()),
    name: optional(plainText()),
    amount: diceFormula(),
    regenerative: flag(),
    duration: optional(duration),
    tags: tagList(),
  },
  ask: ["amount", "regenerative", "name", "duration"],
  targeted: true,
  immediate: true,
  resolve(resolver, { name, regenerative, duration: lasting, tags, ...given }) {
    const { who, targets, world } = resolver;
    const { total: amount, dice } = rollAmount(resolver, given.amount, "amount");
    const chosen = targets.length ? targets : [who];
    const covers = chosen.filter((one) => !exemptionOf(one, tags, "help")).map((one) => one.id);
    const order = (wardsIn(world).at(-1)?.order ?? 0) + 1;
    const { id = `ward-${order}` } = given;
    const key = `ward:${id}`;
    const data = {
      id,
      amount,
      regenerative,
      order,
      ...(name && { name }),
      ...(lasting && { expires: world.now + secondsOf(lasting) }),
    };
    const label = text("wards.covers", { names: covers.length ? covers.map(named) : text("wards.nobody") });
    const total = sum([reason(word("ward"), amount, "table")]);
    const row = rowFor(who.id, {
      dice,
      figures: [figure("ward", total, { label: word("ward"), owner: who.id, lead: true })],
      remarks: [remark(label, "table"), ...chosen.flatMap((one) => exemptionOf(one, tags, "help") ?? [])],
      changes: [{ kind: "mark", to: who.id, key, mark: { covers, data }, label }, refill(who.id, key)],
    });
    return { title: labelOf(name, regenerative), rows: [row], result: { amount } };
  },
});

export const endWard = defineCommand({
  fields: { id: plainText() },
  immediate: true,
  resolve({ who }, { id }) {
    const ended = castBy(who).find((one) => one.id === id);
    if (!ended) throw new Refusal(text("wards.none", { who: named(who.id) }));
    return { title: text("wards.ends", { ward: ended.label }), rows: [rowFor(who.id, { changes: [removal(ended)] })] };
  },
});

export function shield(draft: Draft, target: Being, amount: number): number {
  let left = amount;
  for (const { key, label, caster, covers, left: strength } of wardsIn(draft.world)) {
    if (!covers.includes(target.id)) continue;
    const paid = draft.count(caster.id, key, Math.min(left, strength));
    const ward = text("wards.wardOf", { ward: label, caster: named(caster.id) });
    draft.steps.push(reason(ward, -paid, "book"));
    const said = text(paid < strength ? "wards.takes" : "wards.collapses", { ward, paid });
    if (paid) draft.report.remarks.push(remark(said, { origin: "book", owner: target.id }));
    left -= paid;
  }
  return left;
}

/** The wards that it has made, and those of others that cover it. */
export const wardLines = ({ world, id: who }: Being): Line[] =>
  wardsIn(world)
    .filter(({ over, caster, covers }) => !over && (caster.id === who || covers.includes(who)))
    .map(({ id, label, caster, covers, left, amount, regenerative, secondsLeft }) => ({
      label,
      value: `${left} / ${amount}`,
      notes: [
        text("wards.note", {
          caster: named(caster.id),
          names: covers.length ? covers.map(named) : text("wards.nobody"),
        }),
        ...(regenerative ? [text("wards.refills")] : []),
        ...(secondsLeft < Infinity ? [text("wards.lasts", { duration: describeSeconds(secondsLeft) })] : []),
      ],
      actions:
        caster.id === who
          ? [{ label: text("wards.end", { ward: label }), icon: "xmark", command: { do: "endWard", who, id } }]
          : [],
    }));
