import { gains } from "../../core/changes/change";
import { AWARENESS_RULINGS } from "../../core/rolls/awareness";
import { defineCommand } from "../../core/rolls/command";
import { TARGET } from "../../core/rolls/modifiers";
import { rowFor, type Offer } from "../../core/rolls/outcome";
import { SAVE_EFFECT_FIELDS, sourceOf, tagsOfSave, withSaveEffects } from "../../core/rolls/save-effects";
import { awarenessLine, checkAction, contestAction, saveAction } from "../../core/sheets/actions";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { CommandFor } from "../../core/values/command";
import { choice, flag, listOf, objectOf, optional } from "../../core/values/fields";
import { reason } from "../../core/values/reasons";
import { text, word } from "../../core/values/text";
import { SIX_STATS } from "../../core/world/d20-family";
import { linkToConcentration } from "./concentration";
import { contest } from "./contest";
import { choiceOfModifiers, rollUnder, ROLL_UNDER_FIELDS } from "./test";

const STRAINING_MISS = 5;
const OBJECTS = {
  "rotted-latch": 4,
  "simple-door": 2,
  "barred-door": -2,
  "iron-bound-door": -4,
  "stone-slab": -6,
  "iron-gate": -8,
};
const CONTEXTS = { tool: 2, "bad-footing": -2, braced: -2 };
const FORCING: Record<string, number> = { ...OBJECTS, ...CONTEXTS };

/** The fields that checks and saves share. */
const CHECK_FIELDS = {
  ...ROLL_UNDER_FIELDS,
  stat: choice([...SIX_STATS, "awareness"]),
};

export const check = defineCommand({
  name: "check",
  fields: {
    ...CHECK_FIELDS,
    active: flag(),
    force: optional(objectOf({ object: choiceOfModifiers(OBJECTS), context: listOf(choiceOfModifiers(CONTEXTS)) })),
  },
  ask: ({ force, stat }) => [
    ...(force ? (["force"] as const) : []),
    "modifier",
    "helpers",
    "advantage",
    ...(stat === "awareness" ? (["light"] as const) : []),
    "tags",
  ],
  resolve(resolver, command) {
    const { who } = resolver;
    const { stat, force } = command;
    const adds = (force ? [force.object, ...new Set(force.context)] : []).map((id) =>
      reason(word(id), FORCING[id], "book"),
    );
    const roll = { kind: "check", stat, adds, other: resolver.target, passive: !command.active } as const;
    const { row, result, success } = rollUnder(resolver, roll, command);
    const strained = force && !success && Number(result.total) - Number(result.target) >= STRAINING_MISS;
    const offers: Offer[] = strained
      ? [
          {
            label: text("vorrengarde.strain"),
            command: { do: "strain", who: who.id } satisfies CommandFor<typeof strain>,
            gmOnly: true,
          },
        ]
      : [];
    const title = force
      ? text("vorrengarde.forces", { object: word(force.object) })
      : text("title.check", { stat: word(stat) });
    return { title, rows: [{ ...row, offers }], result };
  },
});

const strain = defineCommand({
  name: "strain",
  fields: {},
  immediate: true,
  gmOnly: true,
  resolve: ({ who }) => ({ title: word("strain"), rows: [rowFor(who.id, { changes: [gains(who, "strained")] })] }),
});

const save = defineCommand({
  name: "save",
  fields: { ...CHECK_FIELDS, ...SAVE_EFFECT_FIELDS, target: TARGET },
  ask: ["modifier", "helpers", "advantage", "tags"],
  resolve(resolver, command) {
    const { stat, target: mark } = command;
    const tags = tagsOfSave(command);
    const tested = rollUnder(resolver, { kind: "save", stat, mark, other: sourceOf(resolver, command), tags }, command);
    const row = withSaveEffects(resolver, tested, command, tags);
    const rows = [{ ...row, changes: linkToConcentration(row.changes) }];
    return { title: text("title.save", { stat: word(stat) }), rows, result: tested.result };
  },
});

export const checks: Subsystem = {
  commands: [check, strain, save, contest],
  rulings: AWARENESS_RULINGS,
  panels: (creature) => [{ place: "vitals", lines: [awarenessLine(creature)] }],
  saveBonus: (creature, stat) => creature.score(stat).total,
  statActions: (creature, stat) => [
    checkAction(creature, stat),
    saveAction(creature, stat),
    contestAction(creature, stat, text("vorrengarde.contest", { stat: word(stat) })),
  ],
};
