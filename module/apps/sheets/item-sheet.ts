import { modelOfItem } from "../../data/item-model";
import { craft } from "../../play/items/gear";
import { ItemSheetBase, type Parts } from "../shared/base";
import { template } from "../shared/templates";
import { withEditing } from "./editable";
import { automationContext } from "./item-automation";
import { formFor, itemContext } from "./item-context";
import { saveItemEdit } from "./item-edits";

type Sheet = foundry.applications.sheets.ItemSheetV2;

const Base = withEditing<typeof ItemSheetBase, Item.Implementation>(ItemSheetBase, {
  save(item, edit) {
    const model = modelOfItem(item);
    return model && saveItemEdit(model, edit);
  },
  // A new item has nothing to show yet.
  opensEditing(item) {
    const model = modelOfItem(item);
    return !model?.description && !model?.item?.rules.length && model?.item?.origin === "homebrew";
  },
});

/**
 * One sheet for every type of item, drawn from the type's declared fields. Foundry names hooks after the class, and
 * modules expect jQuery in `renderItemSheet`, so it must not be called `ItemSheet`.
 */
export class FourfoldItemSheet extends Base {
  static override DEFAULT_OPTIONS = { classes: ["fourfold", "item-sheet"], position: { width: 520, height: 600 } };

  static override PARTS: Parts = { sheet: { template: template("item/sheet"), scrollable: [""] } };

  /** On v13 an item's sheet takes no drops by itself. */
  protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.craftWith(event));
  }

  private async craftWith(event: DragEvent): Promise<void> {
    const uuid = foundry.utils.getProperty(
      Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event)),
      "uuid",
    );
    const dropped = typeof uuid === "string" && (await fromUuid(uuid));
    if (dropped instanceof Item) await craft(dropped, this.document);
  }

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): ReturnType<Sheet["_prepareContext"]> {
    const shared = await super._prepareContext(options);
    const model = modelOfItem(this.document);
    const readable = model && this.document.testUserPermission(game.user, "OBSERVER");
    if (!readable) return shared;
    const form = formFor(model, this.id);
    const editing = "editing" in shared && shared.editing;
    const own = {
      ...itemContext(model, form),
      automation: editing && model.item && automationContext(model.item, form),
    };
    return { ...shared, ...own };
  }
}
