import { applyChanges } from "../changes/apply";
import { turnChanges } from "../changes/until";
import { defineCommand, type CommandSpec } from "../rolls/command";
import { rowFor, type Row } from "../rolls/outcome";
import { named, text } from "../values/text";
import type { World } from "../world/world";
import { allowNextDeathSave, deathSaveFor } from "./dying";
import { commandHooks } from "./hooks";

export const turnCommand = (moment: "start" | "end"): CommandSpec =>
  defineCommand({
    name: `${moment}Turn`,
    kind: "turn",
    fields: {},
    immediate: true,
    resolve(resolver) {
      const { who, world } = resolver;
      const more = commandHooks(world, "turnRows").flatMap((hook) => hook(resolver, moment));
      const changes = [
        ...turnChanges(who, moment),
        ...(moment === "start" ? allowNextDeathSave(who) : []),
        ...commandHooks(world, "onTurn").flatMap((hook) => hook(who, moment)),
      ];
      // Apply the turn's changes first, because regeneration or the like may make the death save unnecessary.
      const all = [...changes, ...more.flatMap((row) => row.changes)];
      const offers = moment === "start" ? deathSaveFor(applyChanges(world, all, "").creature(who.id)) : [];
      // This turn may end a condition on another creature, which then gets its own row.
      const own = changes.filter(({ to }) => to === who.id);
      const others = [...new Set(changes.map(({ to }) => to))]
        .filter((id) => id !== who.id)
        .map((id) => rowFor(id, { key: `turn:${id}`, changes: changes.filter(({ to }) => to === id) }));
      const rest = [...others, ...more];
      return {
        title: text(`title.${moment}Turn`, { who: named(who.id) }),
        rows: rest.length && !offers.length && !own.length ? rest : [rowFor(who.id, { offers, changes: own }), ...rest],
      };
    },
  });

/** Whether a row would show nothing, even after it is applied. It may still change a state record. */
export function isSilent(world: World, { dice, figures, remarks, offers, changes }: Row): boolean {
  const { report } = applyChanges(world, changes, "");
  return [dice, figures, remarks, offers, report.figures, report.remarks].every((shown) => !shown.length);
}
