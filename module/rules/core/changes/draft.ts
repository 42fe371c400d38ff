import type { Figure, Reason } from "../values/reasons";
import type { ConditionEntry, CreatureState } from "../world/creature-source";
import type { PreparedCreature } from "../world/prepared-creature";
import type { StateChange } from "../world/state";
import type { World } from "../world/world";
import { figureAt, withFigure } from "./figures";

/** The result of applying a row, for the card to show. */
export interface Report {
  figures: Figure[];
  remarks: Reason[];
}

/** A world being changed. Undo data comes from comparing the world before and after, so no change can be missed. */
export class Draft {
  readonly report: Report = { figures: [], remarks: [] };
  /** The breakdown of the damage being applied. Hooks such as wards add to it. */
  steps: Reason[] = [];

  constructor(
    public world: World,
    /** Identifies the cause of the changes, to keep its conditions separate from those of other causes. */
    readonly key: string,
  ) {}

  creature(id: string): PreparedCreature {
    return this.world.creature(id);
  }

  /** Changes a pool within its bounds, and returns the actual change. */
  movePool(id: string, pool: string, by: number): number {
    const creature = this.creature(id);
    const { value, min, max } = creature.pool(pool);
    const next = Math.max(min, Math.min(max.total, value + by));
    const { pools } = creature.source;
    if (next !== value) this.edit(id, { pools: { ...pools, [pool]: { max: pools[pool]?.max ?? null, value: next } } });
    return next - value;
  }

  /** Changes a counter, not below 0, and returns the actual change. */
  count(id: string, counter: string, by: number): number {
    const creature = this.creature(id);
    const moved = Math.max(by, 0 - creature.counter(counter));
    if (moved)
      this.edit(id, { counters: { ...creature.source.counters, [counter]: creature.counter(counter) + moved } });
    return moved;
  }

  moveFigure(id: string, path: string, by: number): void {
    const creature = this.creature(id);
    this.world = this.world.with([withFigure(creature.source, path, figureAt(creature, path) + by)]);
  }

  addCondition(id: string, entry: Omit<ConditionEntry, "key">): void {
    const key = `${this.key}/${entry.id}`;
    this.edit(id, { conditions: upsert(this.creature(id).source.conditions, { key, ...entry }) });
  }

  /** Returns whether any condition was removed. */
  removeConditions(id: string, which: (entry: ConditionEntry) => boolean): boolean {
    const { conditions } = this.creature(id).source;
    if (conditions.some(which)) this.edit(id, { conditions: conditions.filter((entry) => !which(entry)) });
    return conditions.some(which);
  }

  setState({ to, key, mark }: StateChange): void {
    const { marks } = this.creature(to).source;
    if (mark) this.edit(to, { marks: upsert(marks, { key, ...mark }) });
    else if (marks.some((one) => one.key === key)) this.edit(to, { marks: marks.filter((one) => one.key !== key) });
  }

  private edit(id: string, state: Partial<CreatureState>): void {
    this.world = this.world.with([{ ...this.creature(id).source, ...state }]);
  }
}

function upsert<T extends { key: string }>(list: T[], entry: T): T[] {
  const index = list.findIndex(({ key }) => key === entry.key);
  return index < 0 ? [...list, entry] : list.with(index, entry);
}
