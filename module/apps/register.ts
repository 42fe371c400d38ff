import { FourfoldItem } from "../documents/item";
import { logIfFails } from "../log-if-fails";
import { onItemDeleted } from "../play/items/species";
import { FourfoldMessage } from "./cards/message";
import { guardGestures } from "./shared/clicks";
import { registerKeyboard } from "./shared/keyboard";
import { registerClock } from "./party/clock";
import { registerReference } from "./reference/register";
import { registerSelfCheck } from "./self-check/register";
import { CreatureSheet } from "./sheets/actor-sheet";
import { FourfoldItemSheet } from "./sheets/item-sheet";
import { loadPartials } from "./shared/templates";
import { registerTokenBar } from "./scene/token-bar";
import { registerTraitTools } from "./traits/register";
import { registerWorldGame } from "./options/register";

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
