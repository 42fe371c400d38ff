import type { Being } from "../../core/being";
import type { Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/command";
import { flag, identifier, integer, plainText } from "../../core/fields";
import type { Extra } from "../../core/game";
import { figure, rowFor } from "../../core/outcome";
import { readFields } from "../../core/read";
import { reason, sum } from "../../core/reasons";
import { named, text, word } from "../../core/text";
import type { World } from "../../core/world";

const TEMP_HP = "tempHp";
const WARD_DATA = { id: plainText(), amount: integer(0), regenerative: flag(), order: integer(0) };

/** A ward is a mark on its caster. The counter of the same key holds what it has lost. */
interface Ward {
  key: string;
  id: string;
  caster: Being;
  covers: string[];
  left: number;
  regenerative: boolean;
  order: number;
}

function wardsIn(world: World): Ward[] {
  return [...world.creatures.values()]
    .flatMap(({ id, marks }) =>
      marks
        .filter(({ key }) => key.startsWith("ward:"))
        .map(({ key, covers = [], data }) => {
          const { amount, ...ward } = readFields(WARD_DATA, data);
          const caster = world.being(id);
          return { ...ward, key, caster, covers, left: Math.max(0, amount - caster.counter(key)) };
        }),
    )
    .toSorted((a, b) => a.order - b.order);
}

const refill = (caster: Being, key: string): Change => ({
  kind: "counter",
  to: caster.id,
  counter: key,
  by: 0 - caster.counter(key),
  label: text("wards.lost"),
});

const ward = defineCommand({
  fields: { id: identifier(), amount: integer(0), regenerative: flag() },
  targeted: true,
  resolve({ who, targets, world }, { id, amount, regenerative }) {
    const key = `ward:${id}`;
    const covers = (targets.length ? targets : [who]).map((target) => target.id);
    const order = (wardsIn(world).at(-1)?.order ?? 0) + 1;
    const label = text("wards.covers", { names: covers.map(named) });
    const changes: Change[] = [
      { kind: "mark", to: who.id, key, mark: { covers, data: { id, amount, regenerative, order } }, label },
      refill(who, key),
    ];
    const figures = [
      figure("ward", sum([reason(word("ward"), amount, "table")]), { label: word("ward"), owner: who.id, lead: true }),
    ];
    return { title: word("ward"), rows: [rowFor(who.id, { figures, changes })], result: { amount } };
  },
});

function shield(draft: Draft, target: Being, amount: number): number {
  let left = amount;
  for (const { key, caster, covers, left: strength } of wardsIn(draft.world)) {
    if (!covers.includes(target.id)) continue;
    const paid = draft.count(caster.id, key, Math.min(left, strength));
    draft.steps.push(reason(text("wards.wardOf", { caster: named(caster.id) }), -paid, "book"));
    left -= paid;
  }
  const spent = draft.count(target.id, TEMP_HP, -left);
  draft.steps.push(reason(word(TEMP_HP), spent, "book"));
  return left + spent;
}

export const wards: Extra = {
  id: "wards",
  commands: { ward },
  counters: [TEMP_HP],
  shield,
  onTurn: (being, moment) =>
    wardsIn(being.world)
      .filter(({ caster, regenerative }) => moment === "start" && regenerative && caster.id === being.id)
      .map(({ key }) => refill(being, key)),
  summary: (world) => ({ wards: Object.fromEntries(wardsIn(world).map(({ id, left }) => [id, left])) }),
};
