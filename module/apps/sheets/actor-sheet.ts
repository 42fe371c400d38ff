import { text, type Command } from "@fourfold/rules";
import { isElement } from "../../compat";
import { modelOfActor } from "../../data/creature-model";
import { saveContents } from "../../play/history/edits";
import { craft } from "../../play/items/gear";
import { tryAndNotify } from "../../play/users/notify";
import { showRichText } from "../form/rich-text";
import { dragCommands } from "../hotbar/drag";
import { dropItem } from "../items/drop";
import { ActorSheetBase, type Context, type Parts } from "../shared/base";
import { onOddsChanged } from "../shared/odds-changes";
import { template } from "../shared/templates";
import { ACTOR_ACTIONS, creatableTypes, itemAt } from "./actor-actions";
import { ActorContext } from "./actor-context";
import { countAt, saveActorEdit } from "./actor-edits";
import { withEditing } from "./editable";
import { showTargetOdds } from "./target-odds";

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

const SIZES = { tabs: { width: 770, height: 730 }, statBlock: { width: 420, height: 660 } };

/** One sheet for characters and NPCs of every game. An NPC is a stat block, and has the tabs only while it is edited. */
export class CreatureSheet extends Base {
  static override DEFAULT_OPTIONS = { classes: ["fourfold", "creature-sheet"], actions: ACTOR_ACTIONS };

  static override PARTS: Parts = {
    sheet: {
      template: template("actor/sheet"),
      templates: ["banner", "rail", "tabs", "actions", "effects", "story", "stat-block"].map((name) =>
        template(`actor/${name}`),
      ),
      scrollable: ["", ".rail", ".tab-body"],
    },
  };

  commands: Command[] = [];
  private layout?: keyof typeof SIZES;
  private readonly unfolded = new Set<string>();
  private stopWatchingOdds?: () => void;

  protected override _initializeApplicationOptions(
    ...args: Parameters<Sheet["_initializeApplicationOptions"]>
  ): ReturnType<Sheet["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...args);
    Object.assign(
      options.position,
      modelOfActor(options.document)?.npc ? SIZES.statBlock : SIZES.tabs,
      args[0].position,
    );
    return options;
  }

  /** The tabs differ from game to game, so they cannot be the class's static `TABS`. */
  private tabsFor(
    { sections, effects }: { sections: { id: string }[]; effects: unknown[] },
    editing: boolean,
  ): Context {
    const ids = [
      "actions",
      "traits",
      ...sections.map(({ id }) => id),
      ...(editing || effects.length ? ["effects"] : []),
      ...(editing ? ["details"] : []),
      "story",
      "history",
    ];
    const active = ids.find((id) => id === this.tabGroups.primary) ?? "actions";
    return Object.fromEntries(
      ids.map((id) => [id, { id, label: `FOURFOLD.tab.${id}`, cssClass: id === active ? "active" : "" }]),
    );
  }

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): ReturnType<Sheet["_prepareContext"]> {
    const shared = await super._prepareContext(options);
    const { document: actor } = this;
    const model = modelOfActor(actor);
    this.commands = [];
    if (!model || !actor.testUserPermission(game.user, "OBSERVER")) return shared;
    const editing = "editing" in shared && shared.editing === true;
    const texts = {
      notes: await showRichText(actor, "notes"),
      gmNotes: game.user.isGM && (await showRichText(actor, "gmNotes")),
    };
    const context = new ActorContext(model, this.id);
    const built = context.build();
    this.commands = context.commands;
    const own: Context = {
      ...built,
      ...texts,
      full: true,
      npc: model.npc,
      statBlock: model.npc && !editing,
      tabs: this.tabsFor(built, editing),
      game: model.game.id,
      creatable: creatableTypes(actor),
      unfolded: Object.fromEntries([...this.unfolded].map((fold) => [fold, true])),
    };
    return { ...shared, ...own };
  }

  private showOdds(): void {
    if (this.rendered) showTargetOdds(this.element, this.document.uuid, this.commands);
  }

  protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.stopWatchingOdds = onOddsChanged(foundry.utils.debounce(() => this.showOdds(), 50));
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.isEditable) dragCommands(this.element, this.document, this.commands);
    showTargetOdds(this.element, this.document.uuid, this.commands);
    for (const fold of this.element.querySelectorAll<HTMLDetailsElement>("details[data-fold]"))
      fold.ontoggle = () => this.unfolded[fold.open ? "add" : "delete"](fold.dataset.fold ?? "");
    const layout = this.element.querySelector(".stat-block") ? "statBlock" : "tabs";
    if (this.layout && this.layout !== layout) this.setPosition(SIZES[layout]);
    this.layout = layout;
  }

  protected override _onClose(...args: Parameters<Sheet["_onClose"]>): void {
    super._onClose(...args);
    this.stopWatchingOdds?.();
  }

  /** A player may drop goods on an ally that they do not own. The writer checks their rights. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    const model = modelOfActor(this.document);
    const row = isElement(event.target) ? itemAt(this.document, event.target) : undefined;
    if (row && (await craft(item, row))) return null;
    if (model) await dropItem(item, model, event);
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
