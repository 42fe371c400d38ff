import { isCovering } from "../being";
import { applyChanges } from "../changes/apply";
import { defineCommand, type CommandSpec } from "../command";
import { allowNextDeathSave, deathSaveFor } from "../health/dying";
import { rowFor } from "../outcome";
import { named, text } from "../text";
import { turnPassing } from "../turns/until";

export const turnCommand = (moment: "start" | "end"): CommandSpec =>
  defineCommand({
    fields: {},
    immediate: true,
    involves: (who, other) =>
      isCovering(who, other) || other.creature.conditions.some(({ until }) => until?.of === who.id),
    resolve(resolver) {
      const { who, world } = resolver;
      const more = world.rulesets.flatMap((ruleset) => ruleset.turnRows?.(resolver, moment) ?? []);
      const changes = [
        ...turnPassing(who, moment),
        ...(moment === "start" ? allowNextDeathSave(who) : []),
        ...world.rulesets.flatMap((ruleset) => ruleset.onTurn?.(who, moment) ?? []),
      ];
      // What the turn brings, such as regeneration, may spare it the death save.
      const all = [...changes, ...more.flatMap((row) => row.changes)];
      const offers = moment === "start" ? deathSaveFor(applyChanges(world, all, "").being(who.id)) : [];
      return {
        title: text(`title.${moment}Turn`, { who: named(who.id) }),
        rows: more.length && !offers.length && !changes.length ? more : [rowFor(who.id, { offers, changes }), ...more],
      };
    },
  });
