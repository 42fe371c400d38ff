import { FourfoldItem } from "../documents/item";
import { logIfFails } from "../play/spare";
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
  logIfFails("the trait tools", registerTraitTools);
  logIfFails("the clock", registerClock);
  logIfFails("the rules reference", registerReference);
  logIfFails("the world's options", registerWorldGame);
  logIfFails("the self-check", registerSelfCheck);
  logIfFails("the guard against double clicks", guardGestures);
  logIfFails("the reading of a token's bar", registerTokenBar);
  logIfFails("keyboard focus", registerKeyboard);
  Object.assign(CONFIG.Item, { documentClass: FourfoldItem });
  Hooks.on("deleteItem", (item, _options, userId) => onItemDeleted(item, userId));
  void loadPartials();
}
