import { t } from "../../data/localize";
import { worldGame } from "../../data/settings";
import { unchecked } from "../../data/write";
import { isUndone } from "../../play/history/lines";
import { recapOf } from "../../play/history/recap";
import { worldHistory } from "../../play/history/stored-history";
import { visibleEntries } from "../../play/history/visibility";
import { notify } from "../../play/users/notify";
import { viewerOf } from "../../play/users/viewer";
import { clockText } from "../party/time-of-day";
import { WindowBase, type Context, type Parts } from "../shared/base";
import { unlessBusy } from "../shared/clicks";
import { template } from "../shared/templates";
import { recapText } from "./recap-text";

const defaultName = (): string => t("recap.defaultName", { time: clockText() });

/** The entries that a recap can begin or end with, the oldest first. */
const choices = (): { number: number; label: string }[] =>
  visibleEntries(worldHistory(), game.user)
    .filter((entry) => entry.kind !== "undo" && !isUndone(entry))
    .map(({ number, title, participants, steps }) => ({
      number,
      label: t("recap.option", {
        time: clockText(steps.at(-1)?.now),
        title: viewerOf(undefined, participants).say(title),
      }),
    }))
    .toReversed();

/** `flags.fourfold.recap` holds the number of its last entry, so that the next recap can begin after it. */
async function writeRecap(name: string, from: number, to: number): Promise<void> {
  const content = await recapText(recapOf(worldHistory(), from, to));
  const journal = await JournalEntry.implementation.create(
    unchecked({
      name,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
      flags: { fourfold: { recap: to } },
      pages: [{ name, type: "text", text: { content } }],
    }),
  );
  await journal?.sheet?.render(true);
}

function submit(this: RecapDialog): Promise<void> {
  const valueOf = (name: string): string => this.element.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
  const ends = ["from", "to"].map((name) => Number(valueOf(name)));
  return unlessBusy(this, () =>
    writeRecap(valueOf("name").trim() || defaultName(), Math.min(...ends), Math.max(...ends)),
  );
}

class RecapDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-recap",
    classes: ["fourfold", "recap-dialog"],
    tag: "form",
    window: { title: "FOURFOLD.recap.title" },
    position: { width: 520 },
    form: { handler: submit, closeOnSubmit: true },
  };

  static override PARTS: Parts = { recap: { template: template("history/recap-dialog") } };

  protected override async _prepareContext(): Promise<Context> {
    const entries = choices();
    const written = Math.max(0, ...game.journal.map((one) => one.getFlag("fourfold", "recap") ?? 0));
    const from = entries.find(({ number }) => number > written) ?? entries[0];
    return {
      game: worldGame().id,
      name: defaultName(),
      ends: [
        { name: "from", label: t("recap.from"), chosen: from?.number },
        { name: "to", label: t("recap.to"), chosen: entries.at(-1)?.number },
      ],
      entries,
    };
  }
}

let dialog: RecapDialog | undefined;

export async function openRecap(): Promise<void> {
  if (!worldHistory().entries.length) return notify("info", t("recap.noHistory"));
  dialog ??= new RecapDialog();
  await dialog.render({ force: true });
  dialog.element.querySelector("input")?.select();
}
