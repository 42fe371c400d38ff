import {
  attempt,
  BadInput,
  forecast,
  Refusal,
  specOf,
  text,
  UserError,
  view,
  type Command,
  type Outcome,
  type ViewedRow,
  type World,
} from "@fourfold/rules";
import { warningsFor } from "../../play/combat/warnings";
import { worldFor } from "../../play/rolling/context";
import { viewerOf, type Viewer } from "../../play/users/viewer";
import { percent, rowName, showFigure, showReasons, type ShownReason, type ShownSum } from "../shared/reasons";

const DEFENSES = [8, 11, 14, 17, 20];
/** The figures that are known before rolling. A forecast's other figures come from placeholder dice. */
const BEFORE_THE_ROLL = ["dice", "eachDie", "bonus", "target", "defense", "missChance"];

interface OddsRow {
  name: string;
  /** How many members of a group share this row. */
  times?: number;
  odds?: string;
  meanDamage?: string;
  /** The odds against a range of Defenses, when the target's own is hidden. */
  range?: { defense: number; odds: string }[];
  figures: ShownSum[];
  remarks: ShownReason[];
}

export interface Odds {
  title?: string;
  rows: OddsRow[];
  remarks?: ShownReason[];
  tags: string[];
  /** What is amiss but does not stop the roll. */
  warnings?: string[];
  problem?: string;
  /** Set if the problem is one invalid value. */
  bad?: BadInput;
  negotiable?: boolean;
}

function forecastOutcome(world: World, command: Command): Outcome {
  const answer = forecast(world, command);
  if ("done" in answer) return answer.done;
  throw new Refusal("refused" in answer ? answer.refused : "", "refused" in answer && answer.negotiable);
}

/** The remarks that apply on both success and failure. The others depend on the forecast's placeholder dice. */
function certainRemarks(row: ViewedRow, index: number, world: World, command: Command): ViewedRow["remarks"] {
  const endings = [true, false].map((success) =>
    forecastOutcome(world, { ...command, overrides: { [row.key]: { success } } }).rows[index]?.remarks.map((one) =>
      JSON.stringify(one),
    ),
  );
  return row.remarks.filter((one) => endings.every((remarks) => remarks?.includes(JSON.stringify(one))));
}

/**
 * The tags that could affect the roll. Items of creatures that the user may not know are left out, or the tags would
 * reveal them.
 */
function knownTags(world: World, command: Command, { knows }: Viewer): string[] {
  const strangers = [...world.creatures.values()].filter(({ id }) => !knows(id) && id !== command.who);
  return forecastOutcome(world.with(strangers.map((one) => ({ ...one, items: [] }))), command).relevantTags;
}

function oddsRow(row: ViewedRow, index: number, world: World, command: Command, { say, knows }: Viewer): OddsRow {
  const against = (target: number): number | undefined =>
    view(forecastOutcome(world, { ...command, target }), knows).rows[index]?.odds;
  const hidden =
    row.odds === undefined && row.subject !== row.roller && specOf(world, command.do)?.fields.target !== undefined;
  const range = (hidden ? DEFENSES : []).flatMap((defense) => {
    const odds = against(defense);
    return odds === undefined ? [] : [{ defense, odds: percent(odds) }];
  });
  return {
    name: say(rowName(row)),
    odds: row.odds === undefined ? undefined : percent(row.odds),
    meanDamage:
      row.meanDamage === undefined ? undefined : say(text("dialog.meanDamage", { mean: row.meanDamage.toFixed(1) })),
    range: range.length ? range : undefined,
    figures: row.figures.filter(({ id }) => BEFORE_THE_ROLL.includes(id)).map((figure) => showFigure(figure, say)),
    remarks: showReasons(certainRemarks(row, index, world, command), say),
  };
}

/** Members of a group with the same figures share a row, which keeps the remarks that hold for them all. */
function merged(rows: OddsRow[]): OddsRow[] {
  const keyOf = (row: OddsRow): string =>
    JSON.stringify({ ...row, remarks: [] }, (key, value: unknown) => (key === "owner" ? undefined : value));
  return rows.flatMap((row) => {
    const alike = rows.filter((other) => keyOf(other) === keyOf(row));
    const remarks = row.remarks.filter(({ label }) =>
      alike.every((other) => other.remarks.some((one) => one.label === label)),
    );
    return alike[0] === row ? [{ ...row, remarks, times: alike.length > 1 ? alike.length : undefined }] : [];
  });
}

/** What the user may know of a roll before making it. A refusal still shows the odds, for a GM who would overrule it. */
export function oddsFor(given: Command, answersOffer: boolean = false): Odds {
  const odds: Odds = { rows: [], tags: [] };
  const failure = attempt(() => {
    const { world, command } = worldFor(given);
    const viewer = viewerOf(world.game);
    const allowed = { ...command, anyway: true };
    const outcome = forecastOutcome(world, allowed);
    odds.title = viewer.say(outcome.title);
    odds.tags = knownTags(world, allowed, viewer);
    const seen = view(outcome, viewer.knows);
    const rows = seen.rows.map((row, index) => oddsRow(row, index, world, allowed, viewer));
    odds.rows = command.allies ? merged(rows) : rows;
    odds.remarks = showReasons(
      seen.remarks.filter(({ origin }) => origin !== "gm"),
      viewer.say,
    );
    odds.warnings = warningsFor(world, command, answersOffer).map((warning) => viewer.say(warning));
    forecastOutcome(world, command);
  });
  if (!(failure instanceof UserError)) return odds;
  return {
    ...odds,
    problem: viewerOf().say(failure.text),
    bad: failure instanceof BadInput ? failure : undefined,
    negotiable: failure instanceof Refusal && failure.negotiable && game.user.isGM,
  };
}
