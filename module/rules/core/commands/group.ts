import { COMMAND_FIELDS } from "../rolls/command";
import { ROLL_FIELDS } from "../rolls/modifiers";
import type { Outcome } from "../rolls/outcome";
import type { Command } from "../values/command";
import { Refusal, within } from "../values/errors";
import { pickFields } from "../values/read";
import { remark } from "../values/reasons";
import { text } from "../values/text";

const whoOf = (command: Record<string, unknown>): string => pickFields(COMMAND_FIELDS, command).who ?? "";

/** Each member's own command. They share the leader's choices, but not its weapon or its view of the map. */
function membersOf(command: Command): Command[] {
  const { allies: _allies, ...leader } = command;
  const { who: _who, with: _with, method: _method, places: _places, anyway: _anyway, ...shared } = leader;
  const allies = pickFields(COMMAND_FIELDS, command).allies.map((ally) => ({ ...shared, ...ally, do: command.do }));
  return [leader, ...allies].filter(
    (one, index, all) => all.findIndex((other) => whoOf(other) === whoOf(one)) === index,
  );
}

/** The nearest target. Members spread out over targets that are equally near. */
function targetOf(member: Command, turn: number): string[] {
  const { to } = pickFields(COMMAND_FIELDS, member);
  const { places } = pickFields({ places: ROLL_FIELDS.places }, member);
  const distance = (id: string): number => places[id]?.distance ?? Infinity;
  const nearest = to.filter((id) => distance(id) === Math.min(...to.map(distance)));
  return nearest.filter((_, index) => index === turn % nearest.length);
}

/** One outcome for a creature and its allies, with a row for each. An ally that cannot act is left out, with the reason. */
export function resolveGroup(command: Command, alone: (member: Command) => Outcome): Outcome {
  const overrides = Object.entries(pickFields(COMMAND_FIELDS, command).overrides);
  const share = (member: Command, turn: number): Outcome => {
    const by = whoOf(member);
    const prefix = `${by}>`;
    const own = overrides.flatMap(([key, to]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), to]] : []));
    const outcome = alone({ ...member, to: targetOf(member, turn), overrides: Object.fromEntries(own) });
    return { ...outcome, rows: outcome.rows.map((row) => ({ ...row, by, key: prefix + row.key })) };
  };
  const [leader = command, ...allies] = membersOf(command);
  const first = share(leader, 0);
  const shares = [first];
  const absences: Outcome["remarks"] = [];
  for (const [index, ally] of allies.entries()) {
    try {
      shares.push(within(`allies.${index}`, () => share(ally, shares.length)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      absences.push(remark(text("group.absent", { why: error.text }), { origin: "table", owner: whoOf(ally) }));
    }
  }
  const titles = new Map(shares.map(({ title }) => [JSON.stringify(title), title]));
  return {
    ...first,
    title: text("group.title", { titles: [...titles.values()], count: shares.length }),
    rows: shares.flatMap(({ rows }) => rows),
    // Each share lists what has been paid for every die so far.
    costs: [...new Set(shares.flatMap(({ costs }) => costs))],
    remarks: [
      ...absences,
      ...new Map(shares.flatMap(({ remarks }) => remarks).map((one) => [JSON.stringify(one), one])).values(),
    ],
    relevantTags: [...new Set(shares.flatMap(({ relevantTags }) => relevantTags))],
    result: { members: shares.map(({ result }) => result) },
  };
}
