import type { Report } from "../core/changes/draft";
import type { Reason } from "../core/values/reasons";
import { named, phrase, signed, text, word, type Translator, type Text } from "../core/values/text";
import { view, type ViewedDie, type ViewedRow } from "../core/sheets/card-view";
import type { Played } from "./session";

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** The log lines for one step, with every reason. */
export function logOf(played: Played, index: number, translator: Translator): string[] {
  const say = (value: Text): string => phrase(value, translator);
  const reasonLine = ({ label, value, origin }: Reason): string =>
    `${value === undefined ? "·" : signed(value)} ${say(label)} [${say(text(`origin.${origin}`))}]`;
  const reportLines = ({ figures, remarks }: Report): string[] => [
    ...figures.flatMap(({ label, total, reasons }) => [`${say(label)}: ${total}`, ...indent(reasons.map(reasonLine))]),
    ...remarks.map(reasonLine),
  ];
  const die = ({ sides, face, kept, hit }: ViewedDie): string =>
    `d${sides}=${face}${!kept ? ` (${say(word("dropped"))})` : hit === undefined ? "" : ` (${say(word(hit ? "hit" : "miss"))})`}`;
  const rowLines = (row: ViewedRow): string[] => [
    `${say(row.label ?? (row.subject === null ? word("nobody") : named(row.subject)))}: ${[say(row.verdict?.label ?? ""), ...row.dice.map(die)].join(" ").trim()}`,
    ...indent([
      ...(row.odds === undefined ? [] : [say(text("log.odds", { odds: Number((row.odds * 100).toFixed(2)) }))]),
      ...reportLines(row),
    ]),
  ];

  if ("refused" in played) return [`${index}. ${say(text("log.refused", { why: played.refused }))}`];
  const shown = played.outcome && view(played.outcome, () => true);
  return [
    `${index}. ${say(played.title)}`,
    ...indent([
      ...(shown?.remarks.map(reasonLine) ?? []),
      ...(shown?.rows.flatMap(rowLines) ?? []),
      ...played.reports.flatMap((report) => [
        say(text("log.applied", { who: named(report.subject) })),
        ...indent(reportLines(report)),
      ]),
    ]),
  ];
}
