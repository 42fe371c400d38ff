import type { Command } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { ActorSheetBase, type Actions, type Context, type Parts } from "../base";
import { offerItem } from "../give-dialog";
import { launch } from "../launch";
import { template } from "../templates";
import { creatableTypes, VIEWING_ACTIONS, WRITING_ACTIONS } from "./actor-actions";
import { ActorContext } from "./actor-context";
import { saveActorEdit } from "./actor-edits";
import { Editing } from "./editable";

type Sheet = foundry.applications.sheets.ActorSheetV2;

const TABS = ["traits", "gear", "effects", "details"];

const actions: Actions<CreatureSheet> = {
  ...Object.fromEntries(
    Object.entries({ ...VIEWING_ACTIONS, ...WRITING_ACTIONS }).map(([name, handler]) => [
      name,
      async function (this: CreatureSheet, _event: Event, target: HTMLElement): Promise<void> {
        if (name in VIEWING_ACTIONS || this.isEditable) await handler(this.document, target);
      },
    ]),
  ),
  toggleMode() {
    this.editing.toggle();
  },
  run(event, target) {
    const command = this.commands[Number(target.dataset.command)];
    return command && launch(command, event.shiftKey);
  },
};

/** One sheet for characters and NPCs of every game. */
export class CreatureSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "creature-sheet"],
    position: { width: 680, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions,
  };

  static override PARTS: Parts = {
    sheet: {
      template: template("actor/sheet"),
      templates: ["overview", "tabs"].map((name) => template(`actor/${name}`)),
      scrollable: [""],
    },
  };

  static override TABS = {
    primary: { tabs: TABS.map((id) => ({ id })), initial: "traits", labelPrefix: "FOURFOLD.tab" },
  };

  commands: Command[] = [];

  readonly editing = new Editing(this, async (path, value) => {
    const model = modelOfActor(this.document);
    if (model) await saveActorEdit(model, path, value);
  });

  protected override async _prepareContext(): Promise<
    Context & foundry.applications.sheets.ActorSheetV2.RenderContext
  > {
    const model = modelOfActor(this.document);
    const shared = await this.editing.context(model?.description ?? "");
    const layout =
      model && this.document.testUserPermission(game.user, "OBSERVER") ? new ActorContext(model, this.id) : undefined;
    const full = layout && {
      ...layout.build(),
      full: true,
      tabs: this._prepareTabs("primary"),
      creatable: creatableTypes(this.document),
    };
    this.commands = layout?.commands ?? [];
    this.editing.edits.beforeRedraw(this.element);
    return { ...shared, ...full, game: model?.game.id } as never; // Our templates read none of the members that Foundry's own would.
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

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    const model = modelOfActor(this.document);
    if (model && item.parent !== this.document) await offerItem(item, [model]);
    return null;
  }
}
