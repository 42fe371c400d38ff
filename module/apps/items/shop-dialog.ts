import { integer, money, moneyOf, read, text } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import { modelOfActor } from "../../data/creature-model";
import { modelOfItem, type ItemModel } from "../../data/item-model";
import { translatorFor, t } from "../../data/localize";
import { buyFrom } from "../../play/items/gear";
import { tryAndNotify } from "../../play/users/notify";
import { WindowBase, type Context, type Parts } from "../shared/base";
import { controlOf } from "../form/controls";
import { valuesUnder } from "../form/read-form";
import { unlessBusy } from "../shared/clicks";
import { template } from "../shared/templates";

const COUNT = integer(1, 10_000);

function submit(this: ShopDialog): Promise<void> {
  return unlessBusy(this, () => this.buy());
}

/** Sells what has a price in the game's compendium and in the world. It stays open for the next purchase. */
export class ShopDialog extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold", "give-dialog"],
    tag: "form",
    window: { title: "FOURFOLD.gear.shop" },
    position: { width: 460 },
    form: { handler: submit, closeOnSubmit: false },
  };

  static override PARTS: Parts = { form: { template: template("dialog/give") } };

  private chosen = "";

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly wares: ItemModel[],
  ) {
    super({});
  }

  static async openFor({ parent, game: gameRules }: CreatureModel): Promise<void> {
    const packed = (await game.packs.get(`fourfold.${gameRules.id}`)?.getDocuments()) ?? [];
    const wares = [...packed, ...game.items.contents]
      .flatMap((item) => (item instanceof Item && item.visible ? (modelOfItem(item) ?? []) : []))
      .filter(({ kind }) => kind.game === gameRules)
      .sort((a, b) => a.kind.type.localeCompare(b.kind.type) || a.parent.name.localeCompare(b.parent.name));
    await new ShopDialog(parent, wares).render({ force: true });
  }

  protected override async _prepareContext(): Promise<Context> {
    const creature = modelOfActor(this.actor)?.creature;
    if (!creature) return {};
    const { world } = creature;
    const say = translatorFor(world.game);
    const form = { prefix: this.id, world, say };
    const options = this.wares.flatMap(({ item, declared, parent }) => {
      const { name = "", price } = (item && declared?.goods?.(item, world)) ?? {};
      if (price === undefined) return [];
      const label = say(text("gear.offer", { item: name, price: money(price) }));
      return [{ value: parent.uuid, label, selected: parent.uuid === this.chosen }];
    });
    return {
      img: this.actor.img,
      names: say(text("gear.left", { money: money(moneyOf(creature)) })),
      confirm: t("gear.pay"),
      controls: [{ ...controlOf("ware", { type: "choice" }, "", form), options }, controlOf("count", COUNT, 1, form)],
    };
  }

  async buy(): Promise<void> {
    const values = valuesUnder(this.element);
    this.chosen = String(values.ware);
    const ware = this.wares.find(({ parent }) => parent.uuid === this.chosen);
    const [entry, buyer] = [ware?.item, modelOfActor(this.actor)];
    if (ware && entry && buyer)
      await tryAndNotify((anyway) =>
        buyFrom(ware, entry, buyer, { count: read(COUNT, values.count, t("field.count")), anyway }),
      );
    await this.render();
  }
}
