import { text, type Command } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { saveContents } from "../../play/history/edits";
import { craft } from "../../play/items/gear";
import { tryAndNotify } from "../../play/users/notify";
import { dragCommands } from "../hotbar/drag";
import { offerItem } from "../items/give-dialog";
import { ActorSheetBase, type Context, type Parts } from "../shared/base";
import { template } from "../shared/templates";
import { ACTOR_ACTIONS, creatableTypes, itemAt } from "./actor-actions";
import { ActorContext } from "./actor-context";
import { countAt, saveActorEdit } from "./actor-edits";
import { withEditing } from "./editable";

type Sheet = foundry.applications.sheets.ActorSheetV2;

const Base = withEditing<typeof ActorSheetBase, Actor.Implementation>(ActorSheetBase, {
  save(actor, edit) {
    const model = modelOfActor(actor);
    return model && saveActorEdit(model, edit);
  },
  countAt(actor, path) {
    const model = modelOfActor(actor);
    return model && countAt(model, path);
  },
});

/** One sheet for characters and NPCs of every game. */
export class CreatureSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "creature-sheet"],
    position: { width: 680, height: 800 },
    actions: ACTOR_ACTIONS,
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
    const ids = ["traits", ...sections.map(({ id }) => id), "effects", "details", "history"];
    const active = ids.find((id) => id === this.tabGroups.primary) ?? "traits";
    return Object.fromEntries(
      ids.map((id) => [id, { id, label: `FOURFOLD.tab.${id}`, cssClass: id === active ? "active" : "" }]),
    );
  }

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): ReturnType<Sheet["_prepareContext"]> {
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
    if (this.isEditable) dragCommands(this.element, this.document, this.commands);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const model = modelOfActor(this.document);
    const row = event.target instanceof HTMLElement ? itemAt(this.document, event.target) : undefined;
    if (row && (await craft(item, row))) return null;
    if (model && item.parent !== this.document) await offerItem(item, [model]);
    return null;
  }

  protected override async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    const { document: actor } = this;
    const added = { type: "ActiveEffect" as const, add: [effect.toObject()] };
    if (effect.parent !== actor)
      await tryAndNotify(() => saveContents(actor, text("history.gained", { item: effect.name }), added));
    return null;
  }
}
