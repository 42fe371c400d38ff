import type { Outcome } from "../outcome";
import type { Text } from "../text";
import type { Change } from "./change";

/** A card, or a step of a scenario. */
export interface Cause {
  id: string;
  title: Text;
  /** Orders it among the others. */
  at: number;
}

/** One row of an outcome, or its costs: what is applied and undone as a whole. */
export interface Posting {
  key: string;
  cause: Cause;
  subject: string;
  changes: Change[];
}

export const rowPosting = (cause: Cause, { key, subject, changes }: Outcome["rows"][number]): Posting | undefined =>
  subject !== null && changes.length ? { key: `${cause.id}/${key}`, cause, subject, changes } : undefined;

export const rowPostings = (cause: Cause, outcome: Outcome): Posting[] =>
  outcome.rows.flatMap((row) => rowPosting(cause, row) ?? []);

export const costPostings = (cause: Cause, { costs }: Outcome): Posting[] =>
  [...new Set(costs.map(({ to }) => to))].map((subject) => ({
    key: `${cause.id}/cost/${subject}`,
    cause,
    subject,
    changes: costs.filter(({ to }) => to === subject),
  }));
