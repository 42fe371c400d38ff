import { compare, Documents, same, valueAt, type ApplyStep, type Patch } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import type { Format1Receipt } from "../../data/format-1";
import { everyCreature } from "../creatures/lookup";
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
 * Every receipt in the world as a step of the history, the oldest first. A receipt holds only differences, so this works
 * backwards from each creature as it is now.
 */
export function appliedRows(): AppliedRow[] {
  const documents = new Documents(new WorldStore());
  const left = new Map(everyCreature().map((model) => [model.parent.uuid, [...receiptsOf(model)]]));
  const rows: AppliedRow[] = [];
  for (;;) {
    const [latest] = [...left.values()].flatMap((list) => list.slice(-1)).toSorted((a, b) => b.cause.at - a.cause.at);
    if (!latest) return rows.toReversed();
    const { key, cause } = latest;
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
    // A shared ward's caster holds a receipt under the same key.
    for (const [id, list] of left) {
      const index = list.findLastIndex((one) => one.key === key);
      const [receipt] = index < 0 ? [] : list.splice(index, 1);
      if (!receipt) continue;
      const after = documents.get(id);
      documents.patch(takingBack(documents, id, receipt));
      step.patches.push(...compare(id, documents.get(id), after));
      step.report ??= receipt.report;
      if (receipt.clock) step.elapsed = receipt.clock.until - receipt.clock.from;
      creatures.push(id);
    }
    rows.push({ cause, step, creatures });
  }
}
