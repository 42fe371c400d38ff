import {
  COMMAND_FIELDS,
  costPostings,
  describeArea,
  describeSeconds,
  pickFields,
  readArea,
  receiptIn,
  rowPosting,
  specOf,
  standingOf,
  text,
  view,
  viewReport,
  word,
  type Change,
  type Posting,
  type Row,
  type Text,
  type ViewedDie,
  type ViewedRow,
} from "@fourfold/rules";
import { hasWords } from "../../data/speech";
import { isMarked } from "../../canvas/marks";
import { inputsOf, type Posted } from "../../play/cards";
import { sameCreature } from "../../play/cast";
import { isCancelled, isOpen, isTaken, offerKey } from "../../play/offers";
import { npcSaves, savesOf, type AskedSave } from "../../play/saves";
import { viewerOf, type Viewer } from "../../play/viewer";
import type { Context } from "../base";
import { percent, rowName, showFigure, showReasons } from "../explain";
import { enrich } from "../templates";
import { showAlterations } from "./alterations";

type Standing = ReturnType<typeof standingOf> | "gone";

export function standing(posting: Posting): Standing {
  const model = sameCreature(posting.subject);
  return model ? standingOf(model.ledger, posting) : "gone";
}

const mayChange = ({ subject }: Posting): boolean => game.user.isGM || Boolean(sameCreature(subject)?.parent.isOwner);

/** A card's own postings, each row's followed by those of the saves that it gathers. */
export function gathered(posted: Posted): Posting[] {
  const { cause, card } = posted;
  const saves = savesOf(posted);
  const ofRow = (row: Row): Posting[] =>
    [rowPosting(cause, row), ...saves.map((save) => save.row === row && save.answer?.posting)].flatMap(
      (one) => one || [],
    );
  return [...costPostings(cause, card.outcome), ...card.outcome.rows.flatMap(ofRow)];
}

/** The postings in a given state that this user may apply or undo. */
export const actionable = (posted: Posted, wanted: Standing): Posting[] =>
  gathered(posted).filter((posting) => mayChange(posting) && standing(posting) === wanted);

function showPosting(posting: Posting, { knows, say }: Viewer): Context {
  const state = standing(posting);
  const ledger = sameCreature(posting.subject)?.ledger;
  const stored = ledger && receiptIn(ledger, posting.key)?.report;
  const report = stored && viewReport(stored, knows);
  return {
    key: posting.key,
    [state]: true,
    status: state === "pending" ? undefined : say(text(`card.${state}`)),
    mayChange: mayChange(posting),
    explained: Boolean(report?.figures.length),
    figures: report?.figures.map((figure) => showFigure(figure, say)),
    remarks: report && showReasons(report.remarks, say),
  };
}

function showDie({ role, sides, face, total, was, hit, critical, kept }: ViewedDie, { say }: Viewer): Context {
  const state = !kept ? "dropped" : hit === undefined ? "plain" : hit ? "hit" : "miss";
  const purpose = hasWords(`dieRole.${role}`) ? text(`dieRole.${role}`) : undefined;
  const notes: Text[] = [
    ...(purpose ? [purpose] : []),
    text("card.die", { sides, face }),
    ...(total === undefined || total === face ? [] : [text("card.dieTotal", { total })]),
    ...(was === undefined ? [] : [text("card.dieWas", { was })]),
    ...(state === "plain" ? [] : [word(state)]),
  ];
  return {
    face,
    sides,
    state,
    critical: critical && kept,
    changed: was !== undefined,
    label: say(notes),
    purpose: purpose && say(purpose),
    mark: { hit: "check", miss: "xmark" }[state as string],
  };
}

function overridesOf({ card }: Posted, row: Row): Context | undefined {
  if (!game.user.isGM) return undefined;
  const { amount, scale, success } = pickFields(COMMAND_FIELDS, card.command).overrides[row.key] ?? {};
  const amounts = row.changes.some(({ kind }) => kind === "damage" || kind === "heal");
  // More targets would change whom each member of a group had attacked.
  const dealtOut = row.by !== undefined && row.subject !== null;
  const retargets = !dealtOut && row.opponent === undefined && specOf(inputsOf(card), card.command.do)?.targeted;
  const forcible = row.verdict !== undefined && (row.verdict.success !== null || row.dice.length > 0);
  if (!amounts && !retargets && !forcible) return undefined;
  return {
    amounts,
    retargets,
    forcible,
    amount,
    half: scale === "half",
    double: scale === "double",
    forcedHit: success === true,
    forcedMiss: success === false,
  };
}

/** One roll serves a whole area, and is shown once. */
function repeatsDice({ card: { command, outcome } }: Posted, row: Row): boolean {
  const [first = row] = outcome.rows;
  return Boolean(command.area) && row !== first && JSON.stringify(row.dice) === JSON.stringify(first.dice);
}

export const showVerdict = ({ verdict }: Pick<Row, "verdict">, { say }: Viewer): Context | undefined =>
  verdict && { label: say(verdict.label), state: verdict.success === null ? "even" : verdict.success ? "good" : "bad" };

function showRow(posted: Posted, row: Row, seen: ViewedRow, viewer: Viewer, saves: AskedSave[]): Context {
  const { say } = viewer;
  const posting = rowPosting(posted.cause, row);
  const figures = seen.figures.map((figure) => showFigure(figure, say));
  const offers = seen.offers.filter((offer) => isOpen(posted, row, offer));
  const shown = posting && !(isCancelled(posted) && standing(posting) === "pending") && showPosting(posting, viewer);
  return {
    key: row.key,
    explained: Boolean(figures.length || seen.remarks.length || seen.odds !== undefined || (shown && shown.explained)),
    name: say(rowName(row)),
    img: viewer.member(row.by ?? row.subject ?? "")?.img,
    verdict: showVerdict(seen, viewer),
    total: seen.total === undefined ? undefined : say(seen.total),
    dice: (repeatsDice(posted, row) ? [] : seen.dice).map((die) => showDie(die, viewer)),
    figures,
    remarks: showReasons(seen.remarks, say),
    odds: seen.odds === undefined ? undefined : say(text("card.odds", { odds: percent(seen.odds) })),
    offers: offers.map((offer) => ({ index: row.offers.indexOf(offer), label: say(offer.label) })),
    taken: seen.offers
      .filter(
        (offer) => isTaken(offerKey(posted, row, offer)) && !saves.some((one) => one.offer === offer && one.answer),
      )
      .map(({ label }) => say(text("card.taken", { offer: label }))),
    posting: shown,
    saves: saves
      .flatMap((save) => (save.row === row && save.answer ? [{ ...save.answer, label: save.offer.label }] : []))
      .map((save) => ({
        label: say(save.label),
        verdict: showVerdict(save.row, viewer),
        posting: save.posting && showPosting(save.posting, viewer),
      })),
    overrides: overridesOf(posted, row),
  };
}

function describeCost(change: Change): Text[] {
  if (change.kind === "pool") return [text("card.poolCost", { amount: -change.by, pool: word(change.pool) })];
  if (change.kind === "time") return [text("time.passes", { duration: describeSeconds(change.by) })];
  return (change.kind === "counter" || change.kind === "mark") && change.label ? [change.label] : [];
}

export async function cardContext(posted: Posted): Promise<Context> {
  const { card, cause, played } = posted;
  const viewer = viewerOf(played, card.cast);
  const { say, knows } = viewer;
  const seen = view(card.outcome, knows);
  const { who } = card.command;
  const cancelled = isCancelled(posted);
  const masked = [who, ...card.outcome.rows.map(({ by }) => by)].some((id) => id !== undefined && !viewer.member(id));
  const costs = costPostings(cause, card.outcome).filter(
    ({ subject, changes }) => knows(subject) && changes.flatMap(describeCost).length,
  );
  const [saves, area, npcs] = [savesOf(posted), readArea(card.command.area), npcSaves(posted).length];
  const rows = card.outcome.rows.flatMap((row, index) =>
    seen.rows[index] ? [showRow(posted, row, seen.rows[index], viewer, saves)] : [],
  );
  return {
    game: played.id,
    group: card.outcome.rows.some(({ by }) => by),
    title: say(masked ? card.publicTitle : seen.title),
    img: masked ? undefined : seen.item?.img,
    concealed: card.cast.find(({ id, concealed }) => id === who && concealed && !masked)?.name,
    // Its author wrote it, and the server cleans no HTML inside a card.
    description:
      card.description && !masked
        ? await enrich(foundry.utils.cleanHTML(card.description), { secrets: false })
        : undefined,
    remarks: showReasons(seen.remarks, say),
    copyable: game.user.isGM,
    givenDice: card.givenDice,
    cancelled,
    area: area && say(describeArea(area)),
    marked: posted.message.isOwner && isMarked(posted.message),
    rollNpcs: npcs > 1 && say(text("area.rollNpcs", { count: npcs })),
    rows,
    alterations: showAlterations(posted, viewer),
    costs: costs.map((posting) => ({
      label: say(posting.changes.flatMap(describeCost)),
      posting: { ...showPosting(posting, viewer), remarks: [] },
    })),
    applyAll: !cancelled && actionable(posted, "pending").length > 1,
    undoAll: actionable(posted, "applied").length > 1,
  };
}
