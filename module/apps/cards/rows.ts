import {
  cardIn,
  COMMAND_FIELDS,
  offerKey,
  pickFields,
  specOf,
  text,
  viewReport,
  word,
  type ChangeSet,
  type Offer,
  type Row,
  type Text,
  type ViewedDie,
  type ViewedRow,
} from "@fourfold/rules";
import { hasTranslation, t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { isOpen, isTaken } from "../../play/cards/offers";
import { changeSetOf, isCancelled, isLive, type PostedCard } from "../../play/cards/posted-card";
import type { AskedSave } from "../../play/cards/saves";
import { worldHistory } from "../../play/history/stored-history";
import type { Viewer } from "../../play/users/viewer";
import type { Context } from "../shared/base";
import { percent, rowName, showChanges, showFigure, showReasons } from "../shared/reasons";
import { mayChange, statusOf, undoAsks } from "./status";
import { storyOf } from "./story";

export function showChangeSet(changeSet: ChangeSet, { knows, say }: Viewer): Context {
  const state = statusOf(changeSet);
  const stored = worldHistory().applied(changeSet.key)?.report;
  const report = stored && viewReport(stored, knows);
  return {
    key: changeSet.key,
    [state]: true,
    asks: state === "applied" && undoAsks({ step: cardIn(changeSet.key), keys: [changeSet.key] }),
    status: state === "pending" || state === "writing" ? undefined : say(text(`card.${state}`)),
    mayChange: mayChange(changeSet),
    explained: Boolean(report?.figures.length),
    figures: report?.figures.map((figure) => showFigure(figure, say)),
    remarks: report && showChanges(report.remarks, say),
  };
}

function showDie({ role, sides, face, total, was, hit, critical, kept }: ViewedDie, { say }: Viewer): Context {
  const state = !kept ? "dropped" : hit === undefined ? "plain" : hit ? "hit" : "miss";
  const purpose = hasTranslation(`dieRole.${role}`) ? text(`dieRole.${role}`) : undefined;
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
    mark: { hit: "check", miss: "xmark", plain: undefined, dropped: undefined }[state],
  };
}

function overridesOf(posted: PostedCard, row: Row): Context | undefined {
  const { card, gameRules } = posted;
  if (!game.user.isGM || !isLive(posted)) return undefined;
  const { amount, scale, success } = pickFields(COMMAND_FIELDS, card.command).overrides[row.key] ?? {};
  const amounts = row.changes.some(({ kind }) => kind === "damage" || kind === "heal");
  // In a group attack, adding targets would change which target each attacker had.
  const dealtOut = row.by !== undefined && row.subject !== null;
  const retargets = !dealtOut && row.opponent === undefined && specOf(worldOf(gameRules), card.command.do)?.targeted;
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
    inForce: [
      success !== undefined && t(success ? "card.overruled.success" : "card.overruled.failure"),
      scale && t(`card.overruled.${scale}`),
      amount !== undefined && t("card.overruled.amount", { amount }),
    ].filter(Boolean),
  };
}

/** All the targets of an area share one roll, so only the first row shows its dice. */
function repeatsDice({ card: { command, outcome } }: PostedCard, row: Row): boolean {
  const [first = row] = outcome.rows;
  return Boolean(command.area) && row !== first && JSON.stringify(row.dice) === JSON.stringify(first.dice);
}

export const showVerdict = ({ verdict }: Pick<Row, "verdict">, { say }: Viewer): Context | undefined =>
  verdict && { label: say(verdict.label), state: verdict.success === null ? "even" : verdict.success ? "good" : "bad" };

/** The offers of a turn's start that wait for another user. Their buttons may be all that the card has to show. */
function awaitedOffers(posted: PostedCard, row: Row, { offers }: ViewedRow): Offer[] {
  if (posted.card.command.do !== "startTurn" || !isLive(posted)) return [];
  const isAnswered = (offer: Offer): boolean =>
    isTaken(worldHistory(), offerKey(posted.id, row, row.offers.indexOf(offer)));
  return offers.filter((offer) => !isOpen(posted, row, offer) && !isAnswered(offer));
}

export function showRow(posted: PostedCard, row: Row, seen: ViewedRow, viewer: Viewer, saves: AskedSave[]): Context {
  const { say } = viewer;
  const changeSet = changeSetOf(posted, row);
  const figures = seen.figures.map((figure) => showFigure(figure, say));
  const offers = seen.offers.filter((offer) => isOpen(posted, row, offer));
  const shown = changeSet && !isCancelled(posted) && showChangeSet(changeSet, viewer);
  const story = storyOf(posted.card.command, row, seen, say);
  return {
    key: row.key,
    story,
    leads: figures.filter(({ lead }, index) => lead && seen.figures[index]?.id !== story.told),
    explained: Boolean(figures.length || seen.remarks.length || seen.odds !== undefined || (shown && shown.explained)),
    name: say(rowName(row)),
    img: viewer.participant(row.by ?? row.subject ?? "")?.img,
    verdict: showVerdict(seen, viewer),
    total: seen.total === undefined ? undefined : say(seen.total),
    dice: (repeatsDice(posted, row) ? [] : seen.dice).map((die) => showDie(die, viewer)),
    figures,
    remarks: showReasons(seen.remarks, say),
    odds: seen.odds === undefined ? undefined : say(text("card.odds", { odds: percent(seen.odds) })),
    offers: offers.map((offer) => ({ index: row.offers.indexOf(offer), label: say(offer.label) })),
    taken: seen.offers
      .filter(
        (offer) =>
          worldHistory().takerOf(offerKey(posted.id, row, row.offers.indexOf(offer))) &&
          !saves.some((one) => one.offer === offer && one.answer),
      )
      .map(({ label }) => say(text("card.taken", { offer: label }))),
    awaited: awaitedOffers(posted, row, seen).map(({ label }) => say(text("card.awaited", { offer: label }))),
    changeSet: shown,
    saves: saves
      .flatMap((save) => (save.row === row && save.answer ? [{ ...save.answer, label: save.offer.label }] : []))
      .map((save) => ({
        label: say(save.label),
        verdict: showVerdict(save.row, viewer),
        changeSet: save.changeSet && showChangeSet(save.changeSet, viewer),
      })),
    overrides: overridesOf(posted, row),
  };
}
