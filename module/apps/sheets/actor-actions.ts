import { itemSubtypes } from "@fourfold/rules";
import { t } from "../../data/localize";
import { unchecked } from "../../data/write";
import { modelOfActor } from "../../data/creature-model";
import { browseTraits } from "../traits/open";

type Handler = (actor: Actor.Implementation, target: HTMLElement) => Promise<unknown> | undefined;

export const itemAt = (actor: Actor.Implementation, target: HTMLElement): Item.Implementation | undefined =>
  actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");

const effectAt = (actor: Actor.Implementation, target: HTMLElement): ActiveEffect.Implementation | undefined =>
  [...actor.allApplicableEffects()].find(
    ({ uuid }) => uuid === target.closest<HTMLElement>("[data-effect]")?.dataset.effect,
  );

const open = (document: { sheet?: { render(force: boolean): unknown } | null } | undefined): undefined =>
  void document?.sheet?.render(true);

async function confirmDeletion(document: { name: string; delete(): Promise<unknown> } | undefined): Promise<void> {
  if (!document) return;
  const content = `<p>${foundry.utils.escapeHTML(t("sheet.confirmDelete", { name: document.name }))}</p>`;
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "FOURFOLD.sheet.deleteTitle" },
    content,
    rejectClose: false,
  });
  if (sure) await document.delete();
}

/** The item types that a sheet's "add" buttons make. */
export function creatableTypes(actor: Actor.Implementation): { subtype: string; type: string; label: string }[] {
  const played = modelOfActor(actor)?.game;
  return itemSubtypes(played ? [played] : [])
    .filter(({ type }) => type !== "condition")
    .map(({ subtype, type }) => ({ subtype, type, label: game.i18n.localize(`TYPES.Item.${subtype}`) }));
}

export const VIEWING_ACTIONS: Record<string, Handler> = {
  openItem: (actor, target) => open(itemAt(actor, target)),
  openEffect: (actor, target) => open(effectAt(actor, target)),
};

export const WRITING_ACTIONS: Record<string, Handler> = {
  build: async (actor) => (await import("../builder/window")).openBuilder(actor),
  browseTraits: (actor) => browseTraits(actor),
  refreshTraits: async (actor) => (await import("../traits/refresh-dialog")).RefreshDialog.openFor(actor),
  async createItem(actor, target) {
    const kind = creatableTypes(actor).find(({ subtype }) => subtype === target.dataset.type);
    if (kind)
      open((await actor.createEmbeddedDocuments("Item", [unchecked({ name: kind.label, type: kind.subtype })]))?.[0]);
  },
  async shop(actor) {
    const model = modelOfActor(actor);
    return model && (await import("../items/shop-dialog")).ShopDialog.openFor(model);
  },
  async toggleItem(actor, target) {
    const item = itemAt(actor, target);
    return item && (await import("../../play/items/gear")).toggleEquipped(item);
  },
  deleteItem: (actor, target) => confirmDeletion(itemAt(actor, target)),
  async createEffect(actor) {
    open(
      (
        await actor.createEmbeddedDocuments("ActiveEffect", [
          { name: t("sheet.newEffect"), img: "systems/fourfold/icons/aura.svg" },
        ])
      )?.[0],
    );
  },
  toggleEffect(actor, target) {
    const effect = effectAt(actor, target);
    return effect?.update({ disabled: !effect.disabled });
  },
  deleteEffect: (actor, target) => confirmDeletion(effectAt(actor, target)),
  removeCondition: (actor, target) => actor.toggleStatusEffect(target.dataset.condition ?? "", { active: false }),
};
