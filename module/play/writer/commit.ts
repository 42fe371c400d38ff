import { Refusal, text, typedFigures, type Change, type WorldWithReceipts } from "@fourfold/rules";
import { write } from "../../data/write";
import { requireCreature } from "../creatures/lookup";

/** Saves what the books changed: one update for each creature, with its state and its receipts together. */
export async function commit(loaded: WorldWithReceipts, ids: string[] = loaded.takeTouched()): Promise<void> {
  const models = ids.map(requireCreature);
  const foreign = models.find(({ parent }) => !parent.isOwner);
  if (foreign) throw new Refusal(text("refusal.noGm"));
  const elapsed = loaded.takeElapsed();
  if (elapsed && !game.user.isGM) throw new Refusal(text("time.noGm"));
  for (const { parent: actor, source: before, ledger: earlier } of models) {
    const after = loaded.world.creature(actor.uuid).source;
    const { pools, counters, conditions, marks } = after;
    const ledger = loaded.ledger(actor.uuid);
    const moved = Object.entries(pools).filter(([id, { value }]) => value !== before.pools[id]?.value);
    const values = Object.fromEntries(moved.map(([id, { value }]) => [id, { value }]));
    const system = { pools: values, counters, conditions, marks, ...ledger };
    // Only the figures that a card has moved, so that no edit made meanwhile is overwritten.
    for (const { path } of [...earlier.receipts, ...ledger.receipts].flatMap(({ deltas }) => deltas.figures)) {
      const value = typedFigures(after)[path];
      if (value !== typedFigures(before)[path]) foundry.utils.setProperty(system, path, value ?? null);
    }
    await write(actor, { system });
  }
  if (elapsed) await game.time.advance(elapsed);
}

/** A player moves the clock only by resting or preparing spells, never during a fight, and only through a GM's client. */
export function checkClock(user: User.Implementation, changes: Change[]): void {
  for (const change of user.isGM ? [] : changes) {
    if (change.kind === "time" && (change.gmOnly || !game.users.activeGM))
      throw new Refusal(text(change.gmOnly ? "time.gmOnly" : "time.noGm"));
    if (change.kind === "time" && game.combats.some(({ started }) => started)) throw new Refusal(text("time.inFight"));
  }
}
