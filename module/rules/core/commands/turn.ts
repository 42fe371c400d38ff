import { defineCommand, type CommandSpec } from "../command";
import { rowFor } from "../outcome";
import { named, text } from "../text";
import { turnPassing } from "../turns/until";

export const turnCommand = (moment: "start" | "end"): CommandSpec =>
  defineCommand({
    fields: {},
    immediate: true,
    resolve: ({ who, world }) => ({
      title: text(`title.${moment}Turn`, { who: named(who.id) }),
      rows: [
        rowFor(who.id, {
          changes: [
            ...turnPassing(who, moment),
            ...world.rulesets.flatMap((ruleset) => ruleset.onTurn?.(who, moment) ?? []),
          ],
        }),
      ],
    }),
  });
