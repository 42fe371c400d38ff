import type { Report } from "../changes/draft";
import type { Outcome, Row } from "../rolls/outcome";
import { reason, remark, totalOf, type Figure, type Reason } from "../values/reasons";
import { text } from "../values/text";

/** Whether the viewer may know a creature's figures and traits. */
export type Knows = (creature: string) => boolean;

export interface ViewedDie {
  role: string;
  sides: number;
  face: number;
  /** With the modifier, where the viewer may know that. */
  total?: number;
  /** The face before a reroll or Luck changed it. */
  was?: number;
  hit?: boolean;
  critical?: boolean;
  kept: boolean;
}

export interface ViewedRow extends Omit<Row, "dice" | "changes"> {
  dice: ViewedDie[];
}

export interface View extends Pick<Outcome, "title" | "item" | "remarks"> {
  rows: ViewedRow[];
}

const visibleTo =
  (knows: Knows) =>
  ({ owner }: { owner?: string }): boolean =>
    owner === undefined || knows(owner);

/** Secret reasons are merged into one line, so that the visible reasons still add up to the total. */
function viewReasons(reasons: Reason[], knows: Knows): Reason[] {
  const hidden = totalOf(reasons.filter((one) => !visibleTo(knows)(one)));
  return [...reasons.filter(visibleTo(knows)), ...(hidden ? [reason(text("reason.hidden"), hidden, "table")] : [])];
}

const secretReasonsIn = ({ reasons }: Figure, knows: Knows): Reason[] =>
  reasons.filter((one) => one.veiled && !visibleTo(knows)(one));

function withoutSecretReasons(figure: Figure, knows: Knows): Figure {
  const veiled = secretReasonsIn(figure, knows);
  if (!veiled.length) return figure;
  const reasons = [...figure.reasons.filter((one) => !veiled.includes(one)), remark(text("reason.veiled"), "gm")];
  return { ...figure, reasons, total: totalOf(reasons) };
}

function viewFigures(figures: Figure[], knows: Knows): Figure[] {
  return figures
    .map((one) => withoutSecretReasons(one, knows))
    .flatMap((one) => {
      if (visibleTo(knows)(one)) return [{ ...one, reasons: viewReasons(one.reasons, knows) }];
      return one.open ? [{ ...one, reasons: [] }] : [];
    });
}

export const viewReport = ({ figures, remarks }: Report, knows: Knows): Report => ({
  figures: viewFigures(figures, knows),
  remarks: remarks.filter(visibleTo(knows)),
});

function viewRow({ changes: _changes, ...row }: Row, outcome: Outcome, knows: Knows): ViewedRow {
  const rollerKnown = visibleTo(knows)({ owner: row.roller });
  const veiled = row.figures.some((one) => secretReasonsIn(one, knows).length);
  const secret = totalOf(row.figures.flatMap((one) => (one.id === "bonus" ? secretReasonsIn(one, knows) : [])));
  // Odds would give away a hidden Defense or modifier.
  const oddsKnown =
    rollerKnown && !veiled && row.figures.every(visibleTo(knows)) && visibleTo(knows)({ owner: row.opponent });
  return {
    ...row,
    ...viewReport(row, knows),
    total: rollerKnown && row.total !== undefined ? row.total - secret : undefined,
    odds: oddsKnown ? row.odds : undefined,
    meanDamage: oddsKnown ? row.meanDamage : undefined,
    offers: row.offers.filter(({ command }) => visibleTo(knows)({ owner: command.who })),
    dice: row.dice.flatMap(({ index, total, hit, critical, kept }) => {
      const die = outcome.dice[index];
      if (!die) return [];
      const totalKnown = !veiled && (!die.owner || knows(die.owner));
      return [
        {
          role: die.role,
          sides: die.sides,
          face: die.face,
          // A reaction is stored as an alteration that leaves the face unchanged, so skip it.
          was: die.alterations?.find(({ from, stands }) => stands || from !== die.face)?.from,
          total: totalKnown ? total : undefined,
          hit,
          critical,
          kept,
        },
      ];
    }),
  };
}

/** The outcome without what the viewer may not see. Every card, dialog and tooltip is drawn from this alone. */
export const view = (outcome: Outcome, knows: Knows): View => ({
  title: outcome.title,
  item: outcome.item,
  remarks: outcome.remarks.filter(visibleTo(knows)),
  rows: outcome.rows.map((row) => viewRow(row, outcome, knows)),
});
