import type { PreparedCreature } from "../../core/world/prepared-creature";
import { gains, loses, type Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/rolls/command";
import { Refusal } from "../../core/values/errors";
import { verdictOf } from "../../core/rolls/outcome";
import type { Part } from "../../core/define-game";
import { remark } from "../../core/values/reasons";
import { ROLL_FIELDS } from "../../core/rolls/modifiers";
import { named, text, word } from "../../core/values/text";
import { rollUnder } from "./test";

export const CONCENTRATING = "concentrating";
/** The tag of a condition that ends with its cause's concentration. */
export const HELD = "concentration";

const markOf = (caster: string): string => `held:${caster}`;

const loseFocus = (creature: PreparedCreature): Change => loses(creature, CONCENTRATING);

/** A creature concentrates on one thing at a time. */
export const beginFocus = (creature: PreparedCreature): Change[] => [
  loseFocus(creature),
  gains(creature, CONCENTRATING),
];

/** A mark on each bearer covers the caster, so that whatever befalls the caster can reach the bearer. */
export const withHolds = (changes: Change[]): Change[] =>
  changes.flatMap((change): Change[] =>
    change.kind === "condition" && change.cause !== undefined && change.tags?.includes(HELD)
      ? [change, { kind: "mark", to: change.to, key: markOf(change.cause), mark: { covers: [change.cause], data: {} } }]
      : [change],
  );

function release(draft: Draft, caster: string): void {
  draft.removeConditions(caster, ({ id }) => id === CONCENTRATING);
  for (const id of draft.world.creatures.keys()) {
    if (!draft.creature(id).mark(markOf(caster))) continue;
    draft.removeConditions(id, ({ cause, tags }) => cause === caster && Boolean(tags?.includes(HELD)));
    draft.setMark(id, markOf(caster), null);
  }
}

/** Concentration-by-Grit. */
const concentrate = defineCommand({
  fields: ROLL_FIELDS,
  ask: ["modifier", "advantage", "tags"],
  immediate: true,
  resolve(resolver, command) {
    const { who } = resolver;
    if (!who.is(CONCENTRATING)) throw new Refusal(text("vorrengarde.focus.none", { who: named(who.id) }));
    const { row, success, result } = rollUnder(resolver, { kind: "save", stat: "constitution", tags: [HELD] }, command);
    const verdict = verdictOf(Boolean(success), "focus-kept", "focus-lost");
    return {
      title: word("concentrate"),
      rows: [{ ...row, verdict, changes: success ? [] : [loseFocus(who)] }],
      result,
    };
  },
});

export const concentration: Part = {
  commands: { concentrate },
  lapsed(world, { tags, cause }) {
    const letGo =
      tags?.includes(HELD) &&
      cause !== undefined &&
      world.creatures.has(cause) &&
      !world.creature(cause).is(CONCENTRATING);
    return letGo ? remark(text("reason.lapsed"), "book") : undefined;
  },
  afterCure: (draft, { id }, condition) => (condition === CONCENTRATING ? release(draft, id) : undefined),
  afterDamage(draft, { id }, { pools }) {
    const after = draft.creature(id);
    if (!after.is(CONCENTRATING) || !pools.hp) return;
    if (after.is("dying") || after.is("dead")) release(draft, id);
    else draft.report.remarks.push(remark(text("vorrengarde.focus.shaken"), { origin: "book", owner: id }));
  },
  panels(creature) {
    const action = { label: word("concentrate"), command: { do: "concentrate", who: creature.id } };
    return creature.is(CONCENTRATING) ? [{ place: "vitals", lines: [{ label: "", actions: [action] }] }] : [];
  },
};
