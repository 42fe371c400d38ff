import { applyChanges } from "../changes/apply";
import { describeCondition } from "../changes/conditions";
import { defineCommand } from "../rolls/command";
import { rowFor } from "../rolls/outcome";
import { duration, UNTILS } from "../values/durations";
import { Refusal } from "../values/errors";
import { choice, flag, optional, tagList, wordOf } from "../values/fields";
import { notOneOf } from "../values/read";
import { named, text } from "../values/text";

export const condition = defineCommand({
  name: "condition",
  kind: "condition",
  fields: {
    id: wordOf("condition"),
    active: flag(true),
    duration: optional(duration),
    until: optional(choice(UNTILS)),
    tags: tagList(),
  },
  ask: ["duration", "until"],
  targeted: true,
  resolve(resolver, { id, active, duration: lasting, until, tags }) {
    const { world, targets } = resolver;
    if (!world.condition(id) && (active || !targets.some((target) => target.is(id)))) {
      throw notOneOf("id", id, world.vocabulary("condition"));
    }
    const label = describeCondition(world, { id, duration: lasting, until });
    for (const { source } of active ? [] : targets) {
      const cured = applyChanges(world, [{ kind: "condition", to: source.id, id, active }], "").creature(source.id);
      if (cured.conditions.has(id) && !source.conditions.some((entry) => entry.id === id)) {
        throw new Refusal(text("refusal.derived", { who: named(source.id), condition: label }));
      }
    }
    const change = {
      kind: "condition",
      id,
      active,
      duration: lasting,
      until,
      tags,
      cause: resolver.whoIfAny?.id,
    } as const;
    return {
      title: active ? label : text("reason.loses", { condition: label }),
      rows: resolver.targetsOrNone.map((target) =>
        rowFor(target?.id ?? null, { changes: target ? [{ ...change, to: target.id }] : [] }),
      ),
    };
  },
});
