import { COMMAND_FIELDS } from "../rolls/command";
import { ROLL_FIELDS } from "../rolls/modifiers";
import type { Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { Refusal, within } from "../values/errors";
import { pickFields } from "../values/read";
import { remark } from "../values/reasons";
import { text } from "../values/text";

const whoOf = (command: Record<string, unknown>): string => pickFields(COMMAND_FIELDS, command).who ?? "";

/** A command for each group member. Allies share the leader's options, but not the leader's weapon or `places`. */
function membersOf(command: Command): Command[] {
  const { allies: _allies, ...leader } = command;
  const { who: _who, with: _with, method: _method, places: _places, anyway: _anyway, ...shared } = leader;
  const allies = pickFields(COMMAND_FIELDS, command).allies.map((ally) => ({ ...shared, ...ally, do: command.do }));
  return [leader, ...allies].filter(
    (one, index, all) => all.findIndex((other) => whoOf(other) === whoOf(one)) === index,
  );
}

/** The nearest target. Members spread out over targets that are equally near. */
function targetOf(member: Command, memberIndex: number): string[] {
  const { to } = pickFields(COMMAND_FIELDS, member);
  const { places } = pickFields({ places: ROLL_FIELDS.places }, member);
  const distance = (id: string): number => places[id]?.distance ?? Infinity;
  const nearest = to.filter((id) => distance(id) === Math.min(...to.map(distance)));
  return nearest.filter((_, index) => index === memberIndex % nearest.length);
}

/** One outcome for a creature and its allies, with a row for each. An ally that cannot act is left out, with the reason. */
export function resolveGroup(command: Command, resolveMember: (member: Command) => Outcome): Outcome {
  const overrides = Object.entries(pickFields(COMMAND_FIELDS, command).overrides);
  const outcomeOf = (member: Command, memberIndex: number): Outcome => {
    const by = whoOf(member);
    const prefix = `${by}>`;
    const own = overrides.flatMap(([key, to]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), to]] : []));
    const outcome = resolveMember({ ...member, to: targetOf(member, memberIndex), overrides: Object.fromEntries(own) });
    return { ...outcome, rows: outcome.rows.map((row) => ({ ...row, by, key: prefix + row.key })) };
  };
  const [leader = command, ...allies] = membersOf(command);
  const first = outcomeOf(leader, 0);
  const outcomes = [first];
  const absences: Outcome["remarks"] = [];
  for (const [index, ally] of allies.entries()) {
    try {
      outcomes.push(within(`allies.${index}`, () => outcomeOf(ally, outcomes.length)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      absences.push(remark(text("group.absent", { why: error.text }), { origin: "table", owner: whoOf(ally) }));
    }
  }
  const titles = new Map(outcomes.map(({ title }) => [JSON.stringify(title), title]));
  return {
    ...first,
    title: text("group.title", { titles: [...titles.values()], count: outcomes.length }),
    rows: outcomes.flatMap(({ rows }) => rows),
    // Each member's outcome repeats the costs of every altered die so far, so remove the duplicates.
    costs: [...new Set(outcomes.flatMap(({ costs }) => costs))],
    remarks: [
      ...absences,
      ...new Map(outcomes.flatMap(({ remarks }) => remarks).map((one) => [JSON.stringify(one), one])).values(),
    ],
    relevantTags: [...new Set(outcomes.flatMap(({ relevantTags }) => relevantTags))],
    result: { members: outcomes.map(({ result }) => result) },
  };
}
