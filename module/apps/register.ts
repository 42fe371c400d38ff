import { FourfoldItem } from "../documents/item";
import { spare } from "../play/spare";
import { onItemDeleted } from "../play/species";
import { FourfoldMessage } from "./card/message";
import { guardGestures } from "./gesture";
import { registerKeyboard } from "./keyboard";
import { registerClock } from "./clock";
import { registerReference } from "./reference/register";
import { registerSelfCheck } from "./self-check/register";
import { CreatureSheet } from "./sheets/actor-sheet";
import { FourfoldItemSheet } from "./sheets/item-sheet";
import { loadPartials } from "./templates";
import { registerTokenBar } from "./token-bar";
import { registerTraitTools } from "./traits/register";
import { registerWorldGame } from "./world-game";

export function registerApps(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  CONFIG.ChatMessage.documentClass = FourfoldMessage;
  DocumentSheetConfig.registerSheet(Actor, "fourfold", CreatureSheet, {
    makeDefault: true,
    label: "FOURFOLD.sheet.label",
  });
  DocumentSheetConfig.registerSheet(Item, "fourfold", FourfoldItemSheet, {
    makeDefault: true,
    label: "FOURFOLD.sheet.label",
  });
  spare("the trait tools", registerTraitTools);
  spare("the clock", registerClock);
  spare("the rules reference", registerReference);
  spare("the world's options", registerWorldGame);
  spare("the self-check", registerSelfCheck);
  spare("the guard against double clicks", guardGestures);
  spare("the reading of a token's bar", registerTokenBar);
  spare("keyboard focus", registerKeyboard);
  Object.assign(CONFIG.Item, { documentClass: FourfoldItem });
  Hooks.on("deleteItem", (item, _options, userId) => onItemDeleted(item, userId));
  void loadPartials();
}
