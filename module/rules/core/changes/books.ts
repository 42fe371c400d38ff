import type { Creature } from "../creature";
import { Refusal } from "../errors";
import { PURSE } from "../gear/purse";
import { houseRulings } from "../house-rulings";
import { named, text, word } from "../text";
import type { World } from "../world";
import { applyChanges } from "./apply";
import { compare, isEmpty, reverse, type Deltas } from "./deltas";
import { EMPTY_LEDGER, receiptIn, RECEIPTS_KEPT, standingOf, type Ledger, type Receipt } from "./ledger";
import type { Posting } from "./postings";

function checkObjections(before: World, after: World, ids: string[], negotiable: boolean = false): void {
  for (const id of ids) {
    const why = before.rulesets.map((one) => one.objection?.(before.being(id), after.being(id))).find(Boolean);
    if (why) throw new Refusal(why, negotiable);
  }
}

/** A world with the receipts of what was applied to it. Each call either does all of its work or none. */
export class Books {
  private readonly touched = new Set<string>();
  private elapsed = 0;

  constructor(
    public world: World,
    private readonly ledgers: Map<string, Ledger> = new Map(),
  ) {}

  ledger(id: string): Ledger {
    return this.ledgers.get(id) ?? EMPTY_LEDGER;
  }

  isApplied(posting: Posting): boolean {
    return standingOf(this.ledger(posting.subject), posting) === "applied";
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
  fork(): Books {
    return new Books(this.world, new Map(this.ledgers));
  }

  apply(posting: Posting): void {
    const { key, cause, subject } = posting;
    if (this.standing(posting) === "applied") return;
    // An apply that was cut off has debited others, such as a ward's caster, and not yet the subject.
    this.takeBack([...this.ledgers.keys()], key, true);
    const before = this.world;
    const { world, report } = applyChanges(before, posting.changes, key, subject);
    for (const used of houseRulings(
      before,
      report,
      (usual) => applyChanges(usual, posting.changes, key, subject).report,
      subject,
    ))
      report.remarks.push({ ...used, label: text("rulings.applied", { used: used.label }) });
    checkObjections(before, world, [subject]);
    const deltasOf = (id: string): Deltas => compare(before.being(id), world.being(id));
    const others = [...world.creatures]
      .filter(([id, creature]) => id !== subject && creature !== before.creatures.get(id) && !isEmpty(deltasOf(id)))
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
  undo(posting: Posting, anyway: boolean = false): void {
    if (this.standing(posting) === "pending") throw new Refusal(text("refusal.notApplied"));
    const { others = [], clock } = receiptIn(this.ledger(posting.subject), posting.key) ?? {};
    // A ward's caster may have dropped its half of the receipt already.
    for (const subject of others) this.standing({ ...posting, subject });
    this.takeBack([...others.filter((id) => this.world.creatures.has(id)), posting.subject], posting.key, anyway);
    // Where time has moved on again, winding it back would unsettle all that happened since.
    if (clock?.until !== this.world.now) return;
    this.elapsed += clock.from - clock.until;
    this.world = this.world.with([], clock.from);
  }

  private standing(posting: Posting): "applied" | "pending" {
    const standing = standingOf(this.ledger(posting.subject), posting);
    if (standing === "forgotten")
      throw new Refusal(text("refusal.forgotten", { who: named(posting.subject), kept: RECEIPTS_KEPT }));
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

  private restored(id: string, receipt: Receipt, anyway: boolean): Creature {
    const gained = receipt.deltas.counters.find((one) => one.id === PURSE)?.by ?? 0;
    if (!anyway && gained > this.world.being(id).counter(PURSE))
      throw new Refusal(text("gear.spentSince", { who: named(id) }), true);
    const creature = reverse(this.world.being(id), receipt.deltas);
    const after = this.world.with([creature]).being(id);
    const { receipts } = this.ledger(id);
    for (const { id: pool, by, full } of receipt.deltas.pools) {
      const stored = creature.pools[pool];
      const { value: bounded, max } = after.pool(pool);
      if (!stored) continue;
      if (stored.value === bounded) {
        const fullAgain = full !== undefined && bounded === max.total && (full ?? bounded) >= bounded;
        if (fullAgain) creature.pools[pool] = { ...stored, value: full };
        continue;
      }
      const opposite = ({ deltas }: Receipt): boolean => deltas.pools.some((one) => one.id === pool && one.by * by < 0);
      const later = receipts.slice(receipts.indexOf(receipt)).findLast(opposite);
      const data = { who: named(id), pool: word(pool), card: later?.cause.title ?? "" };
      if (!anyway) throw new Refusal(text(later ? "refusal.laterCard" : "refusal.laterEdit", data), true);
      creature.pools[pool] = { ...stored, value: bounded };
    }
    return creature;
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
