import { text, type Text } from "@fourfold/rules";
import type { CreatureModel } from "../../data/creature-model";
import type { ItemModel } from "../../data/item-model";

/** Why an item cannot work for this creature. */
export const misfit = ({ kind: { game: home }, parent }: ItemModel, holder: CreatureModel): Text | undefined =>
  home && home !== holder.game
    ? text("refusal.otherGame", { what: parent.name, game: text(`${home.id}.name`) })
    : undefined;
