import type { Data } from "../shared/objects.ts";
import type { DocumentCollection } from "../world/collections.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, embedded, image, listed, typed, type Schema } from "./schema.ts";

export class Item extends Document {
  declare readonly parent: Actor | null;
  declare effects: DocumentCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = image(null);
    img.initial = (data: Data): string => (this.implementation as typeof Item).getDefaultArtwork(data).img;
    return { ...common(), ...listed(), ...typed("Item"), img, effects: embedded() };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): Data {
    return this.system;
  }
}
