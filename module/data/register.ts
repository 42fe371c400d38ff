import { actorSubtypes, itemSubtypes } from "@fourfold/rules";
import { CardModel } from "./card-model";
import { creatureModel } from "./creature-model";
import { itemModel } from "./item-model";
import { PLAYABLE_GAMES } from "./settings";

export function registerModels(): void {
  for (const { subtype, game: played, npc } of actorSubtypes(PLAYABLE_GAMES)) {
    Object.assign(CONFIG.Actor.dataModels, { [subtype]: creatureModel(played, npc) });
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [subtype]: { bar: Object.keys(played.pools).map((id) => `pools.${id}`), value: [] },
    });
  }
  for (const kind of itemSubtypes(PLAYABLE_GAMES))
    Object.assign(CONFIG.Item.dataModels, { [kind.subtype]: itemModel(kind) });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
}
