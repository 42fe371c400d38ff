import { countAfter, plainText, read, readCount, text } from "@fourfold/rules";
import { t } from "../../data/localize";
import { saveUpdate } from "../../play/history/edits";
import { notify, tryAndNotify } from "../../play/users/notify";
import { Edits, type Edit } from "../form/edits";
import { RichText, showRichText } from "../form/rich-text";
import type { Actions, ItemSheetBase } from "../shared/base";
import { pointerReleased } from "../shared/clicks";
import { keepMenuThrough } from "../shared/menus";
import { saveTyped } from "./save-typed";

type Sheet = foundry.applications.sheets.ItemSheetV2;

interface SheetKind<Shown> {
  save(document: Shown, edit: Edit): Promise<void> | undefined;
  /** The current value of a count, if it is not simply the number stored at its path. */
  countAt?(document: Shown, path: string): number | undefined;
  opensEditing?(document: Shown): boolean;
}

/** Controls that change nothing, and so stay usable for someone who may only look. */
const VIEWING =
  "[popovertarget], [data-action=tab], [data-action=print], [data-action=openItem], [data-action=openEffect], fourfold-history *";

/** Adds what the actor sheet and the item sheet share: the play and edit modes, and saving control by control. */
export function withEditing<Base, Shown>(base: Base, kind: SheetKind<Shown>): Base {
  const actions: Actions<EditingSheet> = {
    toggleMode() {
      this.editing = !this.editing;
      void this.render();
    },
  };

  // The compiler cannot finish a mixin over Foundry's sheets, so this is checked as an item sheet and cast back.
  class EditingSheet extends (base as typeof ItemSheetBase) {
    static override DEFAULT_OPTIONS = { window: { resizable: true }, form: { submitOnChange: true }, actions };

    editing = false;

    private readonly richText = new RichText();

    private readonly edits = new Edits(
      (edit) => this.saveEdit(edit),
      (path) => this.countAt(path),
    );

    private countAt(path: string): number {
      const stored = foundry.utils.getProperty(this.document._source, `system.${path}`);
      return kind.countAt?.(this.document as Shown, path) ?? (typeof stored === "number" ? stored : 0);
    }

    private async saveCount(edit: Edit, typed: string): Promise<void> {
      const { path, label } = edit;
      const [count, now] = [readCount(typed, label), this.countAt(path)];
      const { over = now } = edit.counted ?? {};
      await kind.save(this.document as Shown, { ...edit, count, was: now, value: countAfter(count, now, over) });
      if (count.how === "to" && over !== now) notify("info", t("form.movedMeanwhile", { label, over, now }));
    }

    private async saveEdit(edit: Edit): Promise<boolean> {
      const saved = await tryAndNotify(async () => {
        if (edit.path === "name")
          await saveTyped(this.document, edit, "name", { to: read(plainText(), edit.value, edit.label) });
        else if (edit.counted && typeof edit.value === "string") await this.saveCount(edit, edit.value);
        else await kind.save(this.document as Shown, edit);
        return true;
      });
      return saved === true;
    }

    protected override async _prepareContext(
      options: Parameters<Sheet["_prepareContext"]>[0],
    ): ReturnType<Sheet["_prepareContext"]> {
      await pointerReleased();
      const { id, isEditable, document } = this;
      await this.saveTexts();
      if (options.isFirstRender) this.editing = kind.opensEditing?.(document as Shown) ?? false;
      const description = await showRichText(document, "description");
      const { uuid, name, img } = document;
      const own = { id, uuid, name, img, description, editing: this.editing && isEditable };
      return { ...(await super._prepareContext(options)), ...own };
    }

    private async saveTexts(): Promise<void> {
      const typed = this.richText.takeUnsaved(this.element);
      // A sheet also closes when its document is deleted.
      if (Object.keys(typed).length && this.isEditable && (await fromUuid(this.document.uuid)))
        await this.saveForm(typed);
    }

    /** Rich text and the picture are edited with Foundry's own controls. */
    private async saveForm(changes: Record<string, unknown>): Promise<void> {
      const { document } = this;
      const what = document.parent ? text("history.describedItem", { item: document.name }) : text("history.described");
      await tryAndNotify(() => saveUpdate("edit", document, what, changes));
    }

    protected override async _processSubmitData(...[, , data]: Parameters<Sheet["_processSubmitData"]>): Promise<void> {
      // The form also holds every editor's text. Saving those that did not change could overwrite another user's edit.
      const img = foundry.utils.getProperty(data, "img");
      if (img && img !== this.document._source.img) await this.saveForm({ img });
      await this.saveTexts();
    }

    protected override async _preClose(...args: Parameters<Sheet["_preClose"]>): Promise<void> {
      await super._preClose(...args);
      await this.saveTexts();
    }

    protected override _replaceHTML(...args: Parameters<Sheet["_replaceHTML"]>): void {
      const [, content] = args;
      keepMenuThrough(content, () => this.edits.keepThrough(content, () => super._replaceHTML(...args)));
    }

    protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...args);
      this.edits.listen(this.element);
    }

    protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
      await super._onRender(...args);
      this.richText.note(this.element);
      for (const control of this.element.querySelectorAll(VIEWING)) control.removeAttribute("disabled");
    }

    protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
      if (!this.edits.changed(event)) super._onChangeForm(config, event);
    }

    protected override _onClose(...args: Parameters<Sheet["_onClose"]>): void {
      super._onClose(...args);
      this.edits.forget();
    }
  }
  return EditingSheet as Base;
}
