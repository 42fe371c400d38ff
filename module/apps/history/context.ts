import { ENTRY_KINDS, type EntryKind, type History, type HistoryEntry } from "@fourfold/rules";
import { t } from "../../data/localize";
import { lineOf } from "../../play/history/lines";
import { storedHistory } from "../../play/history/stored-history";
import { creaturesOf, visibleEntries } from "../../play/history/visibility";
import { viewerOf } from "../../play/users/viewer";
import { clockText } from "../party/time-of-day";
import type { Context } from "../shared/base";
import { undoLabel } from "./actions";

const PAGE = 50;

const ICONS: Record<EntryKind, string> = {
  attack: "hand-fist",
  magic: "wand-sparkles",
  roll: "dice-d20",
  health: "heart",
  condition: "circle-exclamation",
  rest: "bed",
  advancement: "star",
  money: "coins",
  item: "suitcase",
  edit: "pen",
  turn: "hourglass-half",
  time: "clock",
  undo: "rotate-left",
};

/** What a list shows. An empty filter lets everything through. */
export interface ListState {
  creature: string;
  kind: string;
  /** The id of the entry at the top of a later page, so that new entries do not move that page. */
  top?: string;
}

interface Listed {
  entry: HistoryEntry;
  creatures: string[];
}

/** The creatures by their latest names. Those of one name are numbered in the order in which they first appear. */
function creatureOptions(listed: Listed[]): { value: string; label: string }[] {
  const latest = new Map<string, HistoryEntry>();
  for (const { entry, creatures } of listed.toReversed())
    for (const id of entry.kind === "undo" ? [] : creatures) latest.set(id, entry);
  const named = [...latest].map(([value, { participants }]) => ({
    value,
    name: viewerOf(undefined, participants).participant(value)?.name ?? "",
  }));
  return named
    .map(({ value, name }) => {
      const alike = named.filter((one) => one.name === name);
      const number = alike.findIndex((one) => one.value === value) + 1;
      return { value, label: alike.length > 1 ? t("historyWindow.numbered", { name, number }) : name };
    })
    .toSorted((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}

function showLine(history: History, entry: HistoryEntry): Context {
  const line = lineOf(history, entry, game.user);
  const button = (action: string | undefined): Context | undefined =>
    action === undefined ? undefined : { action, label: t("historyWindow.button", { action, line: line.title }) };
  const rewinds = game.user.isGM && !line.undone && entry !== history.entries.at(-1);
  return {
    ...line,
    time: clockText(line.time),
    icon: ICONS[line.kind],
    undo: button(undoLabel(history, entry, line.creatures)),
    rewind: button(rewinds ? t("historyWindow.rewind") : undefined),
  };
}

/** The context of one page of the list. A `fixed` list is that of one creature, and has no choice of creatures. */
export function listContext({ creature, kind, top }: ListState, fixed: boolean): Context {
  const { history, damaged } = storedHistory();
  const listed = visibleEntries(history, game.user).map((entry) => ({
    entry,
    creatures: creaturesOf(history, entry, game.user),
  }));
  const about = listed.filter(({ creatures }) => !creature || creatures.includes(creature));
  const matching = about.map(({ entry }) => entry).filter((entry) => !kind || entry.kind === kind);
  const start = Math.max(
    0,
    matching.findIndex(({ id }) => id === top),
  );
  const page = matching.slice(start, start + PAGE);
  const options = fixed ? [] : creatureOptions(listed);
  // A macro can ask for a creature of which the history says nothing.
  if (creature && !options.some(({ value }) => value === creature))
    options.push({ value: creature, label: viewerOf().participant(creature)?.name ?? t("someone") });
  const kinds = ENTRY_KINDS.filter((one) => one === kind || about.some(({ entry }) => entry.kind === one));
  return {
    fixed,
    creatures: options.map((one) => ({ ...one, selected: one.value === creature })),
    kinds: kinds.map((value) => ({ value, label: t(`historyWindow.kinds.${value}`), selected: value === kind })),
    recaps: game.user.isGM && !fixed,
    damaged: game.user.isGM && damaged.length > 0 && t("history.damaged", { numbers: damaged }),
    lines: page.map((entry) => showLine(history, entry)),
    empty: t(kind || (creature && !fixed) ? "historyWindow.noMatch" : "historyWindow.empty"),
    pages: matching.length > page.length && {
      range: t("historyWindow.range", { first: start + 1, last: start + page.length, count: matching.length }),
      newer: start > 0 && { top: start > PAGE ? matching[start - PAGE]?.id : "" },
      older: matching[start + PAGE]?.id,
    },
  };
}
