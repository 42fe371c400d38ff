import { modelOfItem } from "../../data/item-model";
import { ItemSheetBase, type Actions, type Context, type Parts } from "../base";
import { template } from "../templates";
import { Editing } from "./editable";
import { formFor, itemContext } from "./item-context";
import { saveItemEdit } from "./item-edits";

type Sheet = foundry.applications.sheets.ItemSheetV2;

const actions: Actions<ItemSheet> = {
  toggleMode() {
    this.editing.toggle();
  },
};

/** One sheet for every type of item, drawn from the type's declared fields. */
export class ItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "item-sheet"],
    position: { width: 520, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions,
  };

  static override PARTS: Parts = { sheet: { template: template("item/sheet"), scrollable: [""] } };

  readonly editing = new Editing(this, async (path, value) => {
    const model = modelOfItem(this.document);
    if (model) await saveItemEdit(model, path, value);
  });

  protected override async _prepareContext(): Promise<Context & foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const model = modelOfItem(this.document);
    // A new item has nothing to show yet.
    if (!this.rendered && !model?.description && !model?.item?.rules.length && model?.item?.origin === "homebrew")
      this.editing.start();
    const shared = await this.editing.context(model?.description ?? "");
    const layout = model && itemContext(model, formFor(model, this.id));
    this.editing.edits.beforeRedraw(this.element);
    return { ...shared, ...layout } as never; // Our templates read none of the members that Foundry's own would.
  }

  protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.editing.edits.listen(this.element);
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.editing.edits.afterRedraw(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.editing.edits.changed(event)) super._onChangeForm(config, event);
  }
}
