import { gains, loses, type Change } from "../../core/changes/change";
import type { Draft } from "../../core/changes/draft";
import { defineCommand } from "../../core/rolls/command";
import { ROLL_FIELDS } from "../../core/rolls/modifiers";
import { verdictOf } from "../../core/rolls/outcome";
import type { Subsystem } from "../../core/subsystems/define-game";
import type { CommandFor } from "../../core/values/command";
import { Refusal } from "../../core/values/errors";
import { remark } from "../../core/values/reasons";
import { named, text, word } from "../../core/values/text";
import type { PreparedCreature } from "../../core/world/prepared-creature";
import { State } from "../../core/world/state";
import { rollUnder } from "./test";

export const CONCENTRATING = "concentrating";
/** The tag of a condition that ends when the creature that caused it stops concentrating. */
export const HELD = "concentration";

/** Stored on a creature that has such a condition, by the id of the caster. */
const HELD_BY = new State("held", {});

const endConcentration = (creature: PreparedCreature): Change => loses(creature, CONCENTRATING);

/** A creature concentrates on one thing at a time. */
export const beginConcentration = (creature: PreparedCreature): Change[] => [
  endConcentration(creature),
  gains(creature, CONCENTRATING),
];

/**
 * Adds a state record for each condition that needs concentration. The record covers the caster, so that changes to the
 * caster can end the condition.
 */
export const linkToConcentration = (changes: Change[]): Change[] =>
  changes.flatMap((change): Change[] =>
    change.kind === "condition" && change.cause !== undefined && change.tags?.includes(HELD)
      ? [change, HELD_BY.set({ id: change.to }, {}, { id: change.cause, covers: [change.cause] })]
      : [change],
  );

function release(draft: Draft, caster: string): void {
  draft.removeConditions(caster, ({ id }) => id === CONCENTRATING);
  for (const id of draft.world.creatures.keys()) {
    if (!HELD_BY.of(draft.creature(id).source, caster)) continue;
    draft.removeConditions(id, ({ cause, tags }) => cause === caster && Boolean(tags?.includes(HELD)));
    draft.setState(HELD_BY.clear({ id }, { id: caster }));
  }
}

/** The Constitution save to keep concentrating, which the rulebook calls Concentration-by-Grit. */
export const concentrate = defineCommand({
  name: "concentrate",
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
      rows: [{ ...row, verdict, changes: success ? [] : [endConcentration(who)] }],
      result,
    };
  },
});

export const concentration: Subsystem = {
  commands: [concentrate],
  lapsed(world, { tags, cause }) {
    const ended =
      tags?.includes(HELD) &&
      cause !== undefined &&
      world.creatures.has(cause) &&
      !world.creature(cause).is(CONCENTRATING);
    return ended ? remark(text("reason.lapsed"), "book") : undefined;
  },
  afterCure: (draft, { id }, condition) => (condition === CONCENTRATING ? release(draft, id) : undefined),
  afterDamage(draft, { id }, { pools }) {
    const after = draft.creature(id);
    if (!after.is(CONCENTRATING) || !pools.hp) return;
    if (after.is("dying") || after.is("dead")) release(draft, id);
    else draft.report.remarks.push(remark(text("vorrengarde.focus.shaken"), { origin: "book", owner: id }));
  },
  panels(creature) {
    const action = {
      label: word("concentrate"),
      command: { do: "concentrate", who: creature.id } satisfies CommandFor<typeof concentrate>,
    };
    return creature.is(CONCENTRATING) ? [{ place: "vitals", lines: [{ label: "", actions: [action] }] }] : [];
  },
};
