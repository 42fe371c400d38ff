import { plainText, read } from "@fourfold/rules";
import { write } from "../../data/write";
import { orTell } from "../../play/tell";
import type { Actions, ItemSheetBase } from "../base";
import type { Edit, Edits } from "../form/edits";
import { Press } from "../form/press";
import { RichText } from "../form/rich-text";
import { enrich } from "../templates";

type Sheet = foundry.applications.sheets.ItemSheetV2;

interface SheetKind<Shown> {
  save(document: Shown, edit: Edit): Promise<void> | undefined;
  opensEditing?(document: Shown): boolean;
}

/** Controls that change nothing, and so stay usable for someone who may only look. */
const VIEWING = "[popovertarget], [data-action=tab], [data-action=openItem], [data-action=openEffect]";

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

    private readonly press = new Press();

    private readonly richText = new RichText();

    /** Made at the first render. */
    private edits?: Edits;

    private async saveEdit(edit: Edit): Promise<boolean> {
      const saved = await orTell(async () => {
        if (edit.path === "name") await write(this.document, { name: read(plainText(), edit.value, edit.label) });
        else await kind.save(this.document as Shown, edit);
        return true;
      });
      return saved === true;
    }

    protected override async _prepareContext(
      options: Parameters<Sheet["_prepareContext"]>[0],
    ): ReturnType<Sheet["_prepareContext"]> {
      const form = await import("../form/edits");
      this.edits ??= new form.Edits((edit) => this.saveEdit(edit));
      await this.press.released;
      const { id, isEditable, document } = this;
      const typed = this.richText.takeUnsaved(this.element);
      if (typed !== undefined && isEditable) await write(document, { "system.description": typed });
      if (options.isFirstRender) this.editing = kind.opensEditing?.(document as Shown) ?? false;
      const stored = foundry.utils.getProperty(document._source, "system.description");
      const raw = typeof stored === "string" ? stored : "";
      const description = { raw, enriched: await enrich(raw, { secrets: document.isOwner }) };
      const { uuid, name, img } = document;
      const own = { id, uuid, name, img, description, editing: this.editing && isEditable };
      return { ...(await super._prepareContext(options)), ...own };
    }

    protected override _replaceHTML(...args: Parameters<Sheet["_replaceHTML"]>): void {
      this.edits?.keepThrough(args[1], () => super._replaceHTML(...args));
    }

    protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...args);
      this.edits?.listen(this.element);
      this.press.listen(this.element);
    }

    protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
      await super._onRender(...args);
      this.richText.note(this.element);
      for (const control of this.element.querySelectorAll(VIEWING)) control.removeAttribute("disabled");
    }

    protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
      if (this.edits?.changed(event)) return;
      this.richText.note(this.element);
      super._onChangeForm(config, event);
    }

    protected override _onClose(...args: Parameters<Sheet["_onClose"]>): void {
      super._onClose(...args);
      this.edits?.forget();
    }
  }
  return EditingSheet as Base;
}
