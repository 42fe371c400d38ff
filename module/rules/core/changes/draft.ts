import type { Being } from "../being";
import type { ConditionEntry, CreatureState, Mark } from "../creature";
import type { Figure } from "../outcome";
import type { Reason } from "../reasons";
import type { World } from "../world";
import { figureAt, withFigure } from "./figures";

/** What applying a row came to, in words and figures. */
export interface Report {
  figures: Figure[];
  remarks: Reason[];
}

/** A world being changed. Receipts come from comparing its two ends, so no change can escape undo. */
export class Draft {
  readonly report: Report = { figures: [], remarks: [] };
  /** The lines of the figure being worked out, for a ward or the like to add to. */
  steps: Reason[] = [];

  constructor(
    public world: World,
    /** What caused the changes. It keeps their conditions apart from those of other causes. */
    readonly key: string,
  ) {}

  being(id: string): Being {
    return this.world.being(id);
  }

  /** Gives how far the pool really moved. */
  movePool(id: string, pool: string, by: number): number {
    const being = this.being(id);
    const { value, min, max } = being.pool(pool);
    const next = Math.max(min, Math.min(max.total, value + by));
    const { pools } = being.creature;
    if (next !== value) this.edit(id, { pools: { ...pools, [pool]: { max: pools[pool]?.max ?? null, value: next } } });
    return next - value;
  }

  /** Gives how far the counter really moved. */
  count(id: string, counter: string, by: number): number {
    const being = this.being(id);
    const moved = Math.max(by, 0 - being.counter(counter));
    if (moved) this.edit(id, { counters: { ...being.creature.counters, [counter]: being.counter(counter) + moved } });
    return moved;
  }

  moveFigure(id: string, path: string, by: number): void {
    const being = this.being(id);
    this.world = this.world.with([withFigure(being.creature, path, figureAt(being, path) + by)]);
  }

  addCondition(id: string, entry: Omit<ConditionEntry, "key">): void {
    const key = `${this.key}/${entry.id}`;
    this.edit(id, { conditions: put(this.being(id).creature.conditions, { key, ...entry }) });
  }

  /** Gives whether there were any. */
  removeConditions(id: string, which: (entry: ConditionEntry) => boolean): boolean {
    const { conditions } = this.being(id).creature;
    if (conditions.some(which)) this.edit(id, { conditions: conditions.filter((entry) => !which(entry)) });
    return conditions.some(which);
  }

  setMark(id: string, key: string, mark: Omit<Mark, "key"> | null): void {
    const { marks } = this.being(id).creature;
    this.edit(id, { marks: mark ? put(marks, { key, ...mark }) : marks.filter((one) => one.key !== key) });
  }

  private edit(id: string, state: Partial<CreatureState>): void {
    this.world = this.world.with([{ ...this.being(id).creature, ...state }]);
  }
}

function put<T extends { key: string }>(list: T[], entry: T): T[] {
  const index = list.findIndex(({ key }) => key === entry.key);
  return index < 0 ? [...list, entry] : list.with(index, entry);
}
