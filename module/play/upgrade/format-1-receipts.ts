import { compare, Documents, same, valueAt, type ApplyStep, type Patch } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import type { Format1Receipt } from "../../data/format-1";
import { CREATURE_UUID, everyCreature } from "../creatures/lookup";
import { WorldStore } from "../history/store";

/** A row that was applied under format 1, with the card that it belongs to. */
export interface AppliedRow {
  cause: Format1Receipt["cause"];
  step: ApplyStep;
  creatures: string[];
}

/** The cast is safe, since only release 0.1.0 wrote them. */
export const receiptsOf = ({ stored }: CreatureModel): Format1Receipt[] => (stored.receipts ?? []) as Format1Receipt[];

/** The patches that take a creature back to before a receipt, as far as nothing else has changed the same values since. */
function takingBack(documents: Documents, doc: string, { deltas }: Format1Receipt): Patch[] {
  const creature = documents.prepared(doc, game.time.worldTime);
  const at = (...path: string[]): unknown => valueAt(documents.get(doc), ["system", ...path]);
  const patch = (path: string[], to: unknown, index?: number): Patch => ({ doc, path: ["system", ...path], to, index });
  if (!creature) return [];
  return [
    ...deltas.figures.map(({ path, from, by }) =>
      patch(path.split("."), from === null ? null : Number(at(...path.split("."))) - by),
    ),
    ...deltas.pools.map(({ id, by, full }) => {
      const { value, min, max } = creature.pool(id);
      const before = Math.max(min, value - by);
      return patch(["pools", id, "value"], full !== undefined && before >= max.total ? full : before);
    }),
    ...deltas.counters.map(({ id, by }) =>
      patch(["counters", id], Math.max(0, creature.counter(id) - by) || undefined),
    ),
    ...(["conditions", "marks"] as const).flatMap((list) =>
      deltas[list]
        .filter(({ key, to }) => same(at(list, key) ?? null, to))
        .map(({ key, from, index }) => patch([list, key], from ?? undefined, index)),
    ),
  ];
}

/**
 * Each creature's receipts, without those that it got by being copied. A receipt's key names its subject, whose own
 * receipt lists the `others` that the row changed, such as a shared ward's caster.
 */
function ownReceipts(): Map<string, Format1Receipt[]> {
  const held = everyCreature().map((model) => ({ id: model.parent.uuid, receipts: receiptsOf(model) }));
  const namedIn = (key: string): string[] => key.split(/[/>]/).filter((part) => CREATURE_UUID.test(part));
  const owners = new Map<string, string[]>();
  for (const { id, receipts } of held)
    for (const { key, others } of receipts) if (others && namedIn(key).includes(id)) owners.set(key, [id, ...others]);
  // Where the subject has been deleted, a subject's receipt that is left can only be a copy.
  const isOwn = (id: string, { key, others }: Format1Receipt): boolean =>
    owners.get(key)?.includes(id) ?? !(others && namedIn(key).length);
  return new Map(held.map(({ id, receipts }) => [id, receipts.filter((receipt) => isOwn(id, receipt))]));
}

/** Takes one row off `documents`, and its receipts out of `left`. */
function takeRow(
  documents: Documents,
  left: Map<string, Format1Receipt[]>,
  { key, cause }: Format1Receipt,
): AppliedRow {
  const step: ApplyStep = {
    type: "apply",
    id: key,
    key,
    now: game.time.worldTime,
    elapsed: 0,
    patches: [],
    nearby: [],
  };
  const creatures: string[] = [];
  for (const [id, receipts] of left) {
    const index = receipts.findLastIndex((one) => one.key === key);
    const [receipt] = index < 0 ? [] : receipts.splice(index, 1);
    if (!receipt) continue;
    const after = documents.get(id);
    documents.patch(takingBack(documents, id, receipt));
    step.patches.push(...compare(id, documents.get(id), after));
    step.report ??= receipt.report;
    if (receipt.clock) step.elapsed = receipt.clock.until - receipt.clock.from;
    creatures.push(id);
  }
  return { cause, step, creatures };
}

/**
 * Every receipt in the world as a step of the history, the oldest first. A receipt holds only differences, so this works
 * backwards from each creature as it is now.
 */
export function appliedRows(): AppliedRow[] {
  const [documents, left] = [new Documents(new WorldStore()), ownReceipts()];
  const rows: AppliedRow[] = [];
  for (;;) {
    const lasts = [...left.values()].flatMap((receipts) => receipts.slice(-1));
    // A row that changed two creatures waits until it is the last on both.
    const isOnTop = ({ key }: Format1Receipt): boolean =>
      [...left.values()].every((receipts) => !receipts.slice(0, -1).some((one) => one.key === key));
    const newestFirst = lasts.toSorted((a, b) => b.cause.at - a.cause.at);
    const latest = newestFirst.find(isOnTop) ?? newestFirst[0];
    if (!latest) return rows.toReversed();
    rows.push(takeRow(documents, left, latest));
  }
}
