import type { ConditionChange } from "../changes/change";
import { defineCommand } from "../command";
import { describeSeconds, duration, secondsOf } from "../durations";
import { Refusal } from "../errors";
import { flag, optional, tagList, wordOf } from "../fields";
import { rowFor } from "../outcome";
import { notOneOf } from "../read";
import { named, text, type Text } from "../text";
import type { World } from "../world";

export function describeCondition(
  world: World,
  { id, duration: lasting }: Pick<ConditionChange, "id" | "duration">,
): Text {
  const name = world.condition(id)?.name ?? id;
  return lasting ? text("title.lasting", { condition: name, duration: describeSeconds(secondsOf(lasting)) }) : name;
}

export const condition = defineCommand({
  fields: { id: wordOf("condition"), active: flag(true), duration: optional(duration), tags: tagList() },
  ask: ["duration"],
  targeted: true,
  resolve(resolver, { id, active, duration: lasting, tags }) {
    const { world, targets } = resolver;
    if (!world.condition(id) && (active || !targets.some((target) => target.is(id)))) {
      throw notOneOf("id", id, world.vocabulary("condition"));
    }
    const label = describeCondition(world, { id, duration: lasting });
    for (const { creature } of active ? [] : targets) {
      const without = { ...creature, conditions: creature.conditions.filter((entry) => entry.id !== id) };
      const follows = world.with([without]).being(creature.id).conditions.has(id);
      if (follows && without.conditions.length === creature.conditions.length) {
        throw new Refusal(text("refusal.derived", { who: named(creature.id), condition: label }));
      }
    }
    const change = { kind: "condition", id, active, duration: lasting, tags, cause: resolver.whoIfAny?.id } as const;
    return {
      title: active ? label : text("reason.loses", { condition: label }),
      rows: resolver.targetsOrNone.map((target) =>
        rowFor(target?.id ?? null, { changes: target ? [{ ...change, to: target.id }] : [] }),
      ),
    };
  },
});
