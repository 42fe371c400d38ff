import { Refusal } from "../values/errors";
import { reason, remark } from "../values/reasons";
import { named, text, word } from "../values/text";
import type { World } from "../world/world";
import { applyDamage, applyHealing } from "./amounts";
import type { Change } from "./change";
import { applyCondition } from "./conditions";
import { Draft } from "./draft";
import { exemptionOf, intentOf } from "./exemption";
import { applyTurn } from "./until";

export function applyChange(draft: Draft, change: Change): void {
  const { remarks } = draft.report;
  const from = { origin: "table", owner: change.to } as const;
  switch (change.kind) {
    case "damage":
      return applyDamage(draft, change);
    case "heal":
      return applyHealing(draft, change);
    case "condition":
      return applyCondition(draft, change);
    case "require": {
      const { condition, mostHealth = Infinity, holds } = change;
      const creature = draft.creature(change.to);
      const cannotPay = holds && creature.counter(holds.counter) < holds.least;
      if (cannotPay || creature.health > mostHealth || (condition && !creature.is(condition)))
        throw new Refusal(change.otherwise, true);
      return;
    }
    case "time":
      draft.world = draft.world.with([], draft.world.now + change.by);
      return;
    case "turn":
      return applyTurn(draft, change);
    case "pool":
      return void remarks.push(reason(word(change.pool), draft.movePool(change.to, change.pool, change.by), from));
    case "counter": {
      const { to, counter, label, scale = 1 } = change;
      const exemption = change.tags && exemptionOf(draft.creature(to), change.tags, intentOf(change.tags));
      if (exemption) return void remarks.push(exemption);
      const by = change.tops ? Math.max(0, change.by - draft.creature(to).counter(counter)) : change.by;
      return void remarks.push(reason(label, draft.count(to, counter, by) / scale, from));
    }
    case "figure":
      remarks.push(reason(change.label, change.by, from));
      return draft.moveFigure(change.to, change.path, change.by);
    case "mark":
      if (change.label) remarks.push(remark(change.label, from));
      return draft.setState(change);
  }
}

/** Applies changes to a new draft of the world. Condition remarks name the creature unless it is `subject`. */
export function applyChanges(world: World, changes: Change[], key: string, subject?: string): Draft {
  const draft = new Draft(world, key);
  for (const change of changes) applyChange(draft, change);
  for (const id of new Set(changes.map(({ to }) => to))) {
    const [before, after] = [world.creature(id).conditions, draft.creature(id).conditions];
    const note = (label: string, all: typeof before, except: typeof before): void => {
      for (const [slug, definition] of all) {
        if (except.has(slug)) continue;
        const change = text(`reason.${label}`, { condition: definition?.name ?? slug });
        const shown = id === (subject ?? id) ? change : text("reason.ofAnother", { who: named(id), change });
        draft.report.remarks.push(remark(shown, { origin: definition?.origin ?? "table", item: slug, owner: id }));
      }
    };
    note("gains", after, before);
    note("loses", before, after);
  }
  draft.report.remarks = draft.report.remarks.filter(({ label, value }) => label !== "" && value !== 0);
  return draft;
}
