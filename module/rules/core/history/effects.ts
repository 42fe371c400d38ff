import type { Change } from "../changes/change";
import type { Offer, Outcome, Row } from "../rolls/outcome";
import type { Command } from "../values/command";

/** The changes of one row, or the costs of one creature. They are applied and undone as a whole. */
export interface ChangeSet {
  /** The card's id, then the row's key or `cost/<subject>`, with a slash between. */
  key: string;
  subject: string;
  changes: Change[];
}

export interface OfferMade {
  /** The card's id, the row's key and the offer's place in that row, with slashes between. */
  key: string;
  command: Command;
  amends?: Offer["amends"];
  gmOnly?: boolean;
  exclusive?: boolean;
}

/** All of an outcome that bears on later play. Its dice, figures and reasons are only for the card to show. */
export interface Effects {
  /** The costs, and then the rows. */
  changeSets: ChangeSet[];
  offers: OfferMade[];
  verdicts: (NonNullable<Row["verdict"]> & { subject: string | null })[];
  cancels?: boolean;
  /** The id of the item that was used. */
  item?: string;
}

/** The card that a change set or an offer belongs to. */
export const cardIn = (key: string): string => key.slice(0, key.indexOf("/"));

export const isCost = (key: string): boolean => key.startsWith("/cost/", key.indexOf("/"));

export const rowKey = (card: string, row: Pick<Row, "key">): string => `${card}/${row.key}`;

export const offerKey = (card: string, row: Pick<Row, "key">, index: number): string => `${rowKey(card, row)}/${index}`;

export function effectsOf(card: string, { costs, rows, cancels, item }: Outcome): Effects {
  const paid = [...new Set(costs.map(({ to }) => to))].map((subject) => ({
    key: `${card}/cost/${subject}`,
    subject,
    changes: costs.filter(({ to }) => to === subject),
  }));
  const changing = rows.flatMap(({ subject, changes, key }) =>
    subject !== null && changes.length ? { key: rowKey(card, { key }), subject, changes } : [],
  );
  return {
    changeSets: [...paid, ...changing],
    offers: rows.flatMap((row) =>
      row.offers.map(({ command, amends, gmOnly, exclusive }, index) => ({
        key: offerKey(card, row, index),
        command,
        amends,
        gmOnly,
        exclusive,
      })),
    ),
    verdicts: rows.flatMap(({ subject, verdict }) => (verdict ? { ...verdict, subject } : [])),
    cancels,
    item: item?.id,
  };
}

/** The creatures that a change set changes. */
export const changedBy = ({ subject, changes }: ChangeSet): string[] => [
  ...new Set([subject, ...changes.map(({ to }) => to)]),
];

/** Those, and the creatures that its damage or its conditions come from. */
export const namedIn = (changeSet: ChangeSet): string[] => [
  ...changedBy(changeSet),
  ...changeSet.changes.flatMap(
    (change) => (change.kind === "damage" ? change.from : change.kind === "condition" ? change.cause : undefined) ?? [],
  ),
];
