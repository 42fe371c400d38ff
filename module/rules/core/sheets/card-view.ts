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
  /** The face before a reroll or a nudge. */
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

const known =
  (knows: Knows) =>
  ({ owner }: { owner?: string }): boolean =>
    owner === undefined || knows(owner);

/** Secret reasons fold into one line, so that what is shown still adds up. */
function viewReasons(reasons: Reason[], knows: Knows): Reason[] {
  const hidden = totalOf(reasons.filter((one) => !known(knows)(one)));
  return [...reasons.filter(known(knows)), ...(hidden ? [reason(text("reason.hidden"), hidden, "table")] : [])];
}

const veiledIn = ({ reasons }: Figure, knows: Knows): Reason[] =>
  reasons.filter((one) => one.veiled && !known(knows)(one));

function unveiled(figure: Figure, knows: Knows): Figure {
  const veiled = veiledIn(figure, knows);
  if (!veiled.length) return figure;
  const reasons = [...figure.reasons.filter((one) => !veiled.includes(one)), remark(text("reason.veiled"), "gm")];
  return { ...figure, reasons, total: totalOf(reasons) };
}

function viewFigures(figures: Figure[], knows: Knows): Figure[] {
  return figures
    .map((one) => unveiled(one, knows))
    .flatMap((one) => {
      if (known(knows)(one)) return [{ ...one, reasons: viewReasons(one.reasons, knows) }];
      return one.open ? [{ ...one, reasons: [] }] : [];
    });
}

export const viewReport = ({ figures, remarks }: Report, knows: Knows): Report => ({
  figures: viewFigures(figures, knows),
  remarks: remarks.filter(known(knows)),
});

function viewRow({ changes: _changes, ...row }: Row, outcome: Outcome, knows: Knows): ViewedRow {
  const rollerKnown = known(knows)({ owner: row.roller });
  const veiled = row.figures.some((one) => veiledIn(one, knows).length);
  const secret = totalOf(row.figures.flatMap((one) => (one.id === "bonus" ? veiledIn(one, knows) : [])));
  // Odds would give away a hidden Defense or modifier.
  const oddsKnown = rollerKnown && !veiled && row.figures.every(known(knows)) && known(knows)({ owner: row.opponent });
  return {
    ...row,
    ...viewReport(row, knows),
    total: rollerKnown && row.total !== undefined ? row.total - secret : undefined,
    odds: oddsKnown ? row.odds : undefined,
    meanDamage: oddsKnown ? row.meanDamage : undefined,
    offers: row.offers.filter(({ command }) => known(knows)({ owner: command.who })),
    dice: row.dice.flatMap(({ index, total, hit, critical, kept }) => {
      const die = outcome.dice[index];
      if (!die) return [];
      const totalKnown = !veiled && (!die.owner || knows(die.owner));
      return [
        {
          role: die.role,
          sides: die.sides,
          face: die.face,
          // A reaction that rides on a die leaves it as it fell.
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

/** All of an outcome that one viewer may see. Every card, dialog and tooltip is drawn from this alone. */
export const view = (outcome: Outcome, knows: Knows): View => ({
  title: outcome.title,
  item: outcome.item,
  remarks: outcome.remarks.filter(known(knows)),
  rows: outcome.rows.map((row) => viewRow(row, outcome, knows)),
});
