import type { Command } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { ActorSheetBase, type Actions, type Context, type Parts } from "../shared/base";
import { unlessBusy } from "../shared/clicks";
import { template } from "../shared/templates";
import { withEditing } from "./editable";

type Sheet = foundry.applications.sheets.ActorSheetV2;

const actions: Actions<CreatureSheet> = {
  async run(event, target) {
    const command = this.commands[Number(target.dataset.command)];
    if (command)
      await unlessBusy(target, async () => (await import("../rolling/launch")).launch(command, event.shiftKey));
  },
};

const Base = withEditing<typeof ActorSheetBase, Actor.Implementation>(ActorSheetBase, {
  async save(actor, edit) {
    const model = modelOfActor(actor);
    return model && (await import("./actor-edits")).saveActorEdit(model, edit);
  },
  async countAt(actor, path) {
    const model = modelOfActor(actor);
    return model && (await import("./actor-edits")).countAt(model, path);
  },
});

/** One sheet for characters and NPCs of every game. */
export class CreatureSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "creature-sheet"],
    position: { width: 680, height: 800 },
    actions,
  };

  static override PARTS: Parts = {
    sheet: {
      template: template("actor/sheet"),
      templates: ["overview", "tabs"].map((name) => template(`actor/${name}`)),
      scrollable: [""],
    },
  };

  commands: Command[] = [];

  /** The tabs differ from game to game, so they cannot be the class's static `TABS`. */
  private tabsFor(sections: { id: string }[]): Record<string, unknown> {
    const ids = ["traits", ...sections.map(({ id }) => id), "effects", "details"];
    const active = ids.find((id) => id === this.tabGroups.primary) ?? "traits";
    return Object.fromEntries(
      ids.map((id) => [id, { id, label: `FOURFOLD.tab.${id}`, cssClass: id === active ? "active" : "" }]),
    );
  }

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): ReturnType<Sheet["_prepareContext"]> {
    const [{ ActorContext }, { creatableTypes }] = await Promise.all([
      import("./actor-context"),
      import("./actor-actions"),
    ]);
    const shared = await super._prepareContext(options);
    const model = modelOfActor(this.document);
    const layout =
      model && this.document.testUserPermission(game.user, "OBSERVER") ? new ActorContext(model, this.id) : undefined;
    const built = layout?.build();
    const full: Context | undefined = built && {
      ...built,
      full: true,
      tabs: this.tabsFor(built.sections),
      game: model?.game.id,
      creatable: creatableTypes(this.document),
    };
    this.commands = layout?.commands ?? [];
    return { ...shared, ...full };
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.isEditable)
      (await import("../hotbar/drag-commands")).dragCommands(this.element, this.document, this.commands);
  }

  /** Foundry hands over each action that `actions` does not name. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const { action = "" } = target.dataset;
    void unlessBusy(target, async () => {
      const { VIEWING_ACTIONS, WRITING_ACTIONS } = await import("./actor-actions");
      await (VIEWING_ACTIONS[action] ?? (this.isEditable ? WRITING_ACTIONS[action] : undefined))?.(
        this.document,
        target,
      );
    });
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const model = modelOfActor(this.document);
    const { itemAt } = await import("./actor-actions");
    const row = event.target instanceof HTMLElement ? itemAt(this.document, event.target) : undefined;
    if (row && (await (await import("../../play/items/gear")).craft(item, row))) return null;
    if (model && item.parent !== this.document) await (await import("../items/give-dialog")).offerItem(item, [model]);
    return null;
  }
}
