import { applyChanges } from "../changes/apply";
import { changedRulingsUsed } from "../changes/changed-rulings";
import { changeHooks } from "../changes/hooks";
import type { ChangeSet } from "../commands/change-sets";
import { PURSE } from "../commands/purse";
import { Refusal } from "../values/errors";
import { named, text, word } from "../values/text";
import type { CreatureSource } from "../world/creature-source";
import { firstAnswer } from "../world/hooks";
import type { World } from "../world/world";
import { compare, isEmpty, reverse, type Deltas } from "./deltas";
import { EMPTY_LEDGER, receiptIn, RECEIPTS_KEPT, standingOf, type Ledger, type Receipt } from "./ledger";

function checkObjections(before: World, after: World, ids: string[], negotiable: boolean = false): void {
  for (const id of ids) {
    const why = firstAnswer(changeHooks(before, "forbidsChange"), before.creature(id), after.creature(id));
    if (why) throw new Refusal(why, negotiable);
  }
}

/** A world with the receipts of what was applied to it. Each call either does all of its work or none. */
export class WorldWithReceipts {
  private readonly touched = new Set<string>();
  private elapsed = 0;

  constructor(
    public world: World,
    private readonly ledgers: Map<string, Ledger> = new Map(),
  ) {}

  ledger(id: string): Ledger {
    return this.ledgers.get(id) ?? EMPTY_LEDGER;
  }

  isApplied(changeSet: ChangeSet): boolean {
    return standingOf(this.ledger(changeSet.subject), changeSet) === "applied";
  }

  /** The creatures changed since the last call, in the order in which to save them. Call it after each posting, whose subject then comes last. */
  takeTouched(): string[] {
    const ids = [...this.touched];
    this.touched.clear();
    return ids;
  }

  /** The seconds by which game time has moved since the last call. */
  takeElapsed(): number {
    const { elapsed } = this;
    this.elapsed = 0;
    return elapsed;
  }

  /** A scratch copy, for work of several steps that must fail as one. */
  fork(): WorldWithReceipts {
    return new WorldWithReceipts(this.world, new Map(this.ledgers));
  }

  apply(changeSet: ChangeSet): void {
    const { key, cause, subject } = changeSet;
    if (this.standing(changeSet) === "applied") return;
    // An apply that was cut off has debited others, such as a ward's caster, and not yet the subject.
    this.takeBack([...this.ledgers.keys()], key, true);
    const before = this.world;
    const { world, report } = applyChanges(before, changeSet.changes, key, subject);
    for (const used of changedRulingsUsed(
      before,
      report,
      (usual) => applyChanges(usual, changeSet.changes, key, subject).report,
      subject,
    ))
      report.remarks.push({ ...used, label: text("rulings.applied", { used: used.label }) });
    checkObjections(before, world, [subject]);
    const deltasOf = (id: string): Deltas => compare(before.creature(id), world.creature(id));
    const others = [...world.creatures]
      .filter(([id, source]) => id !== subject && source !== before.creatures.get(id) && !isEmpty(deltasOf(id)))
      .map(([id]) => id);
    const clock = { from: before.now, until: world.now };
    this.elapsed += clock.until - clock.from;
    this.world = world;
    for (const id of others) this.file(id, { key, cause, deltas: deltasOf(id) });
    this.file(subject, {
      key,
      cause,
      deltas: deltasOf(subject),
      report,
      others,
      ...(clock.until !== clock.from && { clock }),
    });
  }

  /** With `anyway`, a pool that would leave its bounds stops at them. */
  undo(changeSet: ChangeSet, anyway: boolean = false): void {
    if (this.standing(changeSet) === "pending") throw new Refusal(text("refusal.notApplied"));
    const { others = [], clock } = receiptIn(this.ledger(changeSet.subject), changeSet.key) ?? {};
    // A ward's caster may have dropped its half of the receipt already.
    for (const subject of others) this.standing({ ...changeSet, subject });
    this.takeBack([...others.filter((id) => this.world.creatures.has(id)), changeSet.subject], changeSet.key, anyway);
    // Where time has moved on again, winding it back would unsettle all that happened since.
    if (clock?.until !== this.world.now) return;
    this.elapsed += clock.from - clock.until;
    this.world = this.world.with([], clock.from);
  }

  private standing(changeSet: ChangeSet): "applied" | "pending" {
    const standing = standingOf(this.ledger(changeSet.subject), changeSet);
    if (standing === "forgotten")
      throw new Refusal(text("refusal.forgotten", { who: named(changeSet.subject), kept: RECEIPTS_KEPT }));
    return standing;
  }

  private takeBack(ids: string[], key: string, anyway: boolean): void {
    const restored = ids.flatMap((id) => {
      const receipt = receiptIn(this.ledger(id), key);
      return receipt ? [this.restored(id, receipt, anyway)] : [];
    });
    if (!anyway)
      checkObjections(
        this.world,
        this.world.with(restored),
        restored.map(({ id }) => id),
        true,
      );
    if (restored.length) this.world = this.world.with(restored);
    for (const { id } of restored) {
      const ledger = this.ledger(id);
      this.save(id, { ...ledger, receipts: ledger.receipts.filter((one) => one.key !== key) });
    }
  }

  private restored(id: string, receipt: Receipt, anyway: boolean): CreatureSource {
    const gained = receipt.deltas.counters.find((one) => one.id === PURSE)?.by ?? 0;
    if (!anyway && gained > this.world.creature(id).counter(PURSE))
      throw new Refusal(text("gear.spentSince", { who: named(id) }), true);
    const source = reverse(this.world.creature(id), receipt.deltas);
    const after = this.world.with([source]).creature(id);
    const { receipts } = this.ledger(id);
    for (const { id: pool, by, full } of receipt.deltas.pools) {
      const stored = source.pools[pool];
      const { value: bounded, max } = after.pool(pool);
      if (!stored) continue;
      if (stored.value === bounded) {
        const fullAgain = full !== undefined && bounded === max.total && (full ?? bounded) >= bounded;
        if (fullAgain) source.pools[pool] = { ...stored, value: full };
        continue;
      }
      const opposite = ({ deltas }: Receipt): boolean => deltas.pools.some((one) => one.id === pool && one.by * by < 0);
      const later = receipts.slice(receipts.indexOf(receipt)).findLast(opposite);
      const data = { who: named(id), pool: word(pool), card: later?.cause.title ?? "" };
      if (!anyway) throw new Refusal(text(later ? "refusal.laterCard" : "refusal.laterEdit", data), true);
      source.pools[pool] = { ...stored, value: bounded };
    }
    return source;
  }

  private file(id: string, receipt: Receipt): void {
    const { receipts, forgotten } = this.ledger(id);
    const all = [...receipts, receipt];
    const dropped = all.slice(0, -RECEIPTS_KEPT).map(({ cause }) => cause.at);
    this.save(id, { receipts: all.slice(-RECEIPTS_KEPT), forgotten: Math.max(forgotten, ...dropped) });
  }

  private save(id: string, ledger: Ledger): void {
    this.ledgers.set(id, ledger);
    this.touched.delete(id);
    this.touched.add(id);
  }
}
