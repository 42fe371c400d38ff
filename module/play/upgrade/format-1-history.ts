import {
  effectsOf,
  FORMAT,
  GAMES,
  isCost,
  specOf,
  type CommandStep,
  type Fight,
  type HistoryEntry,
} from "@fourfold/rules";
import { deleting } from "../../compat";
import { readFormat1Card, type Format1Card } from "../../data/format-1";
import { t } from "../../data/localize";
import { worldOf } from "../../data/rules-world";
import { write } from "../../data/write";
import { audienceOfMessage } from "../cards/post";
import { entryTitle } from "../history/titles";
import { findCreature } from "../creatures/lookup";
import { createPages } from "../history/pages";
import { storedHistory, worldHistory } from "../history/stored-history";
import { notify } from "../users/notify";
import { headingAbout, partOf } from "../writer/jobs/headings";
import { appliedRows, type AppliedRow } from "./format-1-receipts";

// Format 1 had no history: a card held its own inputs, and each creature held receipts. This builds one from them.

/** Of the cards that were never applied, only this many of the newest are put into the history. */
const CARDS_KEPT = 1000;

interface OldCard {
  message: ChatMessage.Implementation;
  card: Format1Card;
  /** Its place among the cards and receipts of format 1. */
  at: number;
}

type Unnumbered = Omit<HistoryEntry, "number">;

interface PlacedEntry extends Pick<OldCard, "at"> {
  entry: Unnumbered;
}

function oldCards(): OldCard[] {
  return game.messages.contents
    .flatMap((message) => {
      const json: unknown = foundry.utils.getProperty(message, "system.json");
      const card = typeof json === "string" && readFormat1Card(json);
      return card ? { message, card, at: card.number ?? message.timestamp } : [];
    })
    .toSorted((a, b) => a.at - b.at);
}

/** Undefined for a card that was too old to apply or undo, since its receipts had been dropped. */
function entryOf({ message, card, at }: OldCard, applied: Set<string>): Unnumbered | undefined {
  const { command, outcome, inputs, cast, answers = [] } = card;
  const [id, author] = [message.id ?? "", message.author?.id ?? ""];
  const all = effectsOf(id, outcome);
  const changeSets = all.changeSets.filter(
    ({ key, subject }) => applied.has(key) || at > Number(findCreature(subject)?.stored.forgotten ?? -1),
  );
  const gameRules = GAMES.find((one) => one.id === inputs.choices.game);
  if (!gameRules || (all.changeSets.length && !changeSets.length)) return undefined;
  const step: CommandStep = {
    type: "command",
    id,
    now: inputs.now,
    elapsed: 0,
    patches: [],
    roll: {
      command,
      dice: outcome.dice,
      creatures: inputs.creatures.map((one) => one.id),
      effects: { ...all, changeSets },
    },
    rules: { ...inputs.choices, homebrew: [] },
    nearby: [],
    answers,
    // Undoing a counterspell's cost freed the spell that it had stopped.
    undone: (all.cancels && changeSets.some(({ key }) => isCost(key) && !applied.has(key))) || undefined,
  };
  return {
    id,
    kind: specOf(worldOf(gameRules), command.do)?.kind ?? "roll",
    title: entryTitle(command, outcome, cast),
    user: author,
    audience: audienceOfMessage({ whisper: message.whisper.map(String), blind: message.blind, author }),
    participants: cast,
    steps: [step],
  };
}

/** The entry of a row that was not applied straight after its card. The card may have been deleted. */
function laterApply({ cause, step, creatures }: AppliedRow, card: Unnumbered | undefined, id: string): Unnumbered {
  const heading = card
    ? { ...partOf(card), user: card.user, participants: [] }
    : { kind: "edit" as const, title: cause.title, user: "", ...headingAbout(creatures) };
  return { ...heading, id, steps: [step] };
}

/** The cards and the applied rows as entries, in the order in which they happened. */
function entriesOf(cards: OldCard[], rows: AppliedRow[]): PlacedEntry[] {
  const applied = new Set(rows.map(({ step }) => step.key));
  const used = new Set(rows.map(({ cause }) => cause.id));
  const waiting = cards
    .filter(({ message }, index) => index >= cards.length - CARDS_KEPT || used.has(message.id ?? ""))
    .flatMap((card) => {
      const entry = entryOf(card, applied);
      return entry ? { entry, at: card.at } : [];
    });
  const byId = new Map(waiting.map(({ entry }) => [entry.id, entry]));
  const entries: PlacedEntry[] = [];
  for (const [index, row] of rows.entries()) {
    const { cause } = row;
    entries.push(...waiting.splice(0, waiting.findLastIndex(({ at }) => at <= cause.at) + 1));
    const [card, last] = [byId.get(cause.id), entries.at(-1)];
    const step = { ...row.step, now: card?.steps[0]?.now ?? row.step.now };
    if (card && card === last?.entry) card.steps.push(step);
    else entries.push({ entry: laterApply({ ...row, step }, card, `${cause.id}-${index}`), at: last?.at ?? cause.at });
  }
  return [...entries, ...waiting];
}

/** Saves a running fight in its data model. `numberAt` gives the number of the last entry at or before a place. */
async function upgradeFight(combat: Combat.Implementation, numberAt: (place: number) => number): Promise<void> {
  const json = combat.getFlag("fourfold", "fight");
  if (!json) return;
  try {
    const { past: _past, since = 0, ...fight }: Fight & { past: unknown } = JSON.parse(json);
    const system = { format: FORMAT, fight: { ...fight, since: numberAt(since) } };
    await write(combat, { system, ...deleting("flags.fourfold.fight") });
  } catch (error) {
    console.warn(error);
    notify("warn", t("history.damagedFight", { id: combat.uuid }));
  }
}

/** It can be run again after it was cut off: an entry that is in the history already is not added twice. */
export async function upgradeHistory(): Promise<void> {
  const entries = entriesOf(oldCards(), appliedRows());
  const { history, lastPage } = storedHistory();
  const fresh = entries.filter(({ entry }) => !entry.steps.some(({ id }) => history.place(id)));
  await createPages(fresh.map(({ entry }, index) => ({ entry: { ...entry, number: lastPage + 1 + index } })));

  const numberAt = (place: number): number =>
    worldHistory().entry(entries.findLast(({ at }) => at <= place)?.entry.id ?? "")?.number ?? 0;
  for (const combat of game.combats) await upgradeFight(combat, numberAt);
}
