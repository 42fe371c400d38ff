import { GAMES, actorSubtypes, itemSubtypes } from "@fourfold/rules";
import { CardModel } from "./card-model";
import { creatureModel } from "./creature-model";
import { itemModel } from "./item-model";

export function registerModels(): void {
  for (const { subtype, game: gameRules, npc } of actorSubtypes(GAMES)) {
    Object.assign(CONFIG.Actor.dataModels, { [subtype]: creatureModel(gameRules, npc) });
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [subtype]: { bar: Object.keys(gameRules.pools).map((id) => `pools.${id}`), value: [] },
    });
  }
  for (const kind of itemSubtypes(GAMES)) Object.assign(CONFIG.Item.dataModels, { [kind.subtype]: itemModel(kind) });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
}
