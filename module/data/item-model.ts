import {
  attempt,
  UserError,
  ITEM_FIELDS,
  itemFrom,
  type Item as RulesItem,
  type ItemSubtype,
  type ItemType,
} from "@fourfold/rules";
import { descriptionField, formatField, Model, schemaOf } from "./schema";

export abstract class ItemModel extends Model<Item.Implementation> {
  declare description: string;
  declare private cached?: RulesItem | UserError;

  abstract get kind(): ItemSubtype;

  get declared(): ItemType | undefined {
    return this.kind.game?.itemTypes[this.kind.type];
  }

  override prepareBaseData(): void {
    this.cached = undefined;
  }

  /** The item as the rules see it, or the error that makes it unreadable. */
  get parsed(): RulesItem | UserError {
    const { id, name, img } = this.parent;
    this.cached ??= attempt(() =>
      itemFrom({ id: id ?? "", name, img: img ?? undefined, system: this.stored }, this.kind),
    );
    return this.cached;
  }

  get item(): RulesItem | undefined {
    return this.parsed instanceof UserError ? undefined : this.parsed;
  }
}

export const itemModel = (kind: ItemSubtype): typeof ItemModel =>
  class extends ItemModel {
    static override defineSchema(): foundry.data.fields.DataSchema {
      const own = kind.game?.itemTypes[kind.type]?.fields;
      return { format: formatField(), description: descriptionField(), ...schemaOf({ ...ITEM_FIELDS, ...own }) };
    }

    get kind(): ItemSubtype {
      return kind;
    }
  };

export function modelOfItem(item: Item.Implementation): ItemModel | undefined {
  const system: unknown = item.system;
  return system instanceof ItemModel ? system : undefined;
}
