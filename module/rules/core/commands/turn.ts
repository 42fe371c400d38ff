import type { Being } from "../being";
import { defineCommand, type CommandSpec } from "../command";
import { rowFor, type Offer } from "../outcome";
import { named, text, word } from "../text";
import { turnPassing } from "../turns/until";

const deathSaveFor = (being: Being): Offer[] =>
  being.is("dying") && being.world.game.commands.deathSave
    ? [{ label: word("deathSave"), command: { do: "deathSave", who: being.id } }]
    : [];

export const turnCommand = (moment: "start" | "end"): CommandSpec =>
  defineCommand({
    fields: {},
    immediate: true,
    resolve: ({ who, world }) => ({
      title: text(`title.${moment}Turn`, { who: named(who.id) }),
      rows: [
        rowFor(who.id, {
          offers: moment === "start" ? deathSaveFor(who) : [],
          changes: [
            ...turnPassing(who, moment),
            ...world.rulesets.flatMap((ruleset) => ruleset.onTurn?.(who, moment) ?? []),
          ],
        }),
      ],
    }),
  });
