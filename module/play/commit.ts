import { named, Refusal, text, type Books, type Change } from "@fourfold/rules";
import { write } from "../data/write";
import { requireCreature } from "./cast";

export function checkOwner(user: User.Implementation, id: string): void {
  if (!requireCreature(id).parent.testUserPermission(user, "OWNER"))
    throw new Refusal(text("refusal.notOwner", { who: named(id) }));
}

/** Saves what the books changed: one update for each creature, with its state and its receipts together. */
export async function commit(books: Books, ids: string[] = books.takeTouched()): Promise<void> {
  const models = ids.map(requireCreature);
  const foreign = models.find(({ parent }) => !parent.isOwner);
  if (foreign) throw new Refusal(text("refusal.noGm"));
  const elapsed = books.takeElapsed();
  if (elapsed && !game.user.isGM) throw new Refusal(text("time.noGm"));
  for (const { parent: actor, creature: before } of models) {
    const { pools, counters, conditions, marks } = books.world.being(actor.uuid).creature;
    const moved = Object.entries(pools).filter(([id, { value }]) => value !== before.pools[id]?.value);
    const values = Object.fromEntries(moved.map(([id, { value }]) => [id, { value }]));
    await write(actor, { system: { pools: values, counters, conditions, marks, ...books.ledger(actor.uuid) } });
  }
  if (elapsed) await game.time.advance(elapsed);
}

/** A player moves the clock only by resting, and only through a GM's client. */
export function checkClock(user: User.Implementation, changes: Change[]): void {
  for (const change of user.isGM ? [] : changes) {
    if (change.kind === "time" && (change.gmOnly || !game.users.activeGM))
      throw new Refusal(text(change.gmOnly ? "time.gmOnly" : "time.noGm"));
  }
}
