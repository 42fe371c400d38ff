import { itemSubtypes } from "@fourfold/rules";
import { itemIcon } from "../data/icons";
import { PLAYABLE_GAMES } from "../data/settings";

export class FourfoldItem extends Item {
  /** Unlike `_preCreate`, this also reaches an item that is made inside an actor's data. */
  static override getDefaultArtwork(data: Item.CreateData): { img: string } {
    return { img: itemIcon(itemSubtypes(PLAYABLE_GAMES).find(({ subtype }) => subtype === data.type)?.type ?? "") };
  }
}
