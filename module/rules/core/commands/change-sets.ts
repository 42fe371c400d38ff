import type { Outcome } from "../rolls/outcome";
import type { Text } from "../values/text";
import type { Change } from "../changes/change";

/** A card, or a step of a scenario. */
export interface Cause {
  id: string;
  title: Text;
  /** Orders it among the others. */
  at: number;
}

/** One row of an outcome, or its costs: what is applied and undone as a whole. */
export interface ChangeSet {
  key: string;
  cause: Cause;
  subject: string;
  changes: Change[];
}

export const rowChangeSet = (
  cause: Cause,
  { key, subject, changes }: Outcome["rows"][number],
): ChangeSet | undefined =>
  subject !== null && changes.length ? { key: `${cause.id}/${key}`, cause, subject, changes } : undefined;

export const rowChangeSets = (cause: Cause, outcome: Outcome): ChangeSet[] =>
  outcome.rows.flatMap((row) => rowChangeSet(cause, row) ?? []);

export const costChangeSets = (cause: Cause, { costs }: Outcome): ChangeSet[] =>
  [...new Set(costs.map(({ to }) => to))].map((subject) => ({
    key: `${cause.id}/cost/${subject}`,
    cause,
    subject,
    changes: costs.filter(({ to }) => to === subject),
  }));
