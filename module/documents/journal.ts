import { isHistoryJournal } from "../play/history/pages";

export class FourfoldJournal extends JournalEntry {
  /** The history's journals are only its storage, so the sidebar does not list them. */
  override get visible(): boolean {
    return super.visible && !isHistoryJournal(this);
  }
}
