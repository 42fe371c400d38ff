import {
  gameOf,
  named,
  signed,
  text,
  viewReport,
  type CommandStep,
  type EntryKind,
  type HistoryEntry,
  type Step,
  type History,
  type Text,
} from "@fourfold/rules";
import { viewerOf, type Viewer } from "../users/viewer";
import { isListed, maySeeEntry } from "./rights";

/** An entry as one user may see it. */
export interface HistoryLine {
  id: string;
  number: number;
  kind: EntryKind;
  /** The name of the user who made it. */
  user: string;
  title: string;
  /** What it came to, a creature at a time. */
  details: string[];
  /** The UUIDs of the creatures that it is about. */
  creatures: string[];
  undone: boolean;
}

function documentsIn(history: History, steps: Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.type === "undo")
      return documentsIn(
        history,
        [...step.undid, ...step.redid].flatMap((id) => {
          const other = history.place(id)?.step;
          return other && other.type !== "undo" ? other : [];
        }),
      );
    const { who = [], to = [] } = step.type === "command" ? step.roll.command : {};
    return [...[who].flat(), ...to, ...step.patches.map(({ doc }) => doc)];
  });
}

/** The UUIDs of the creatures, items and fights that an entry is about. A part counts as its whole. */
export const documentsOf = (history: History, { id, partOf = id }: HistoryEntry): string[] =>
  documentsIn(history, history.stepsOf(partOf));

function detailsOf(history: History, { roll, automatic }: CommandStep, { knows, say }: Viewer): string[] {
  const { verdicts, changeSets } = roll.effects;
  const subjects = new Set([...verdicts, ...changeSets].flatMap(({ subject }) => subject ?? []));
  return [...subjects].flatMap((subject) => {
    if (automatic && !knows(subject)) return [];
    const reports = changeSets
      .flatMap((one) => (one.subject === subject && history.applied(one.key)?.report) || [])
      .map((report) => viewReport(report, knows));
    const parts: Text[] = [
      ...verdicts.filter((one) => one.subject === subject).map(({ label }) => label),
      ...reports.flatMap(({ figures }) => figures.map(({ label, total }) => `${say(label)} ${total}`)),
      ...reports.flatMap(({ remarks }) =>
        remarks.map(({ label, value }) => (value === undefined ? label : `${say(label)} ${signed(value)}`)),
      ),
    ];
    return parts.length ? say(text("history.by", { who: named(subject), what: parts })) : [];
  });
}

export function lineOf(history: History, entry: HistoryEntry): HistoryLine {
  const { id, number, kind, steps, participants } = entry;
  const commands = steps.filter((step) => step.type === "command");
  const viewer = viewerOf(commands[0] && gameOf(commands[0].rules.game), participants);
  return {
    id,
    number,
    kind,
    user: game.users.get(entry.user)?.name ?? "",
    title: viewer.say(entry.title),
    details: commands.flatMap((step) => (step.undone ? [] : detailsOf(history, step, viewer))),
    creatures: [...new Set(documentsOf(history, entry))].filter((one) => viewer.participant(one)),
    undone: steps.every(({ undone }) => undone),
  };
}

/** The entries that this user may see, the newest first. With `creature`, only those about that creature. */
export function visibleEntries(history: History, creature?: string): HistoryEntry[] {
  const isAbout = (entry: HistoryEntry, id: string): boolean =>
    documentsOf(history, entry).includes(id) && Boolean(viewerOf(undefined, entry.participants).participant(id));
  return history.entries
    .filter((entry) => isListed(entry) && maySeeEntry(entry, game.user) && (!creature || isAbout(entry, creature)))
    .toReversed();
}
