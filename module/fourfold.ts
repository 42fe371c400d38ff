import "../styles/fourfold.css";
import { redrawCards } from "./apps/cards/message";
import { openParty } from "./apps/party/open";
import { onHotbarDrop, runShortcut } from "./apps/hotbar/drag";
import { registerLinks } from "./apps/links/register";
import { registerApps } from "./apps/register";
import { registerTracker } from "./apps/tracker/tracker";
import { browseTraits } from "./apps/traits/open";
import { onDropCanvasData } from "./apps/items/drop-on-token";
import { floatChanges } from "./canvas/scrolling-text";
import { registerMarks } from "./canvas/area-markers";
import { registerMovement } from "./canvas/movement";
import { registerSight } from "./canvas/sight";
import { registerModels } from "./data/register";
import { registerSettings } from "./data/settings";
import { FourfoldActor } from "./documents/actor";
import { FourfoldCombat } from "./documents/combat";
import { api } from "./play/api";
import { guardFormat } from "./play/upgrade/format-guard";
import { logIfFails } from "./log-if-fails";
import { listConditions, mirrorStatuses, onItemChanged } from "./play/creatures/statuses";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FourfoldActor;
  Object.assign(CONFIG.Combat, { documentClass: FourfoldCombat });
  registerSettings();
  guardFormat();
  registerModels();
  registerApps();
  logIfFails("roll links", registerLinks);
  logIfFails("sight", registerSight);
  logIfFails("marks on the map", registerMarks);
  logIfFails("movement", registerMovement);
  logIfFails("its tracker", registerTracker);
  Object.assign(game.system, { api: { ...api, shortcut: runShortcut, openParty, browseTraits } });
});
Hooks.once("setup", listConditions);

Hooks.on("updateUser", (user, changed, _options, senderId) => {
  const request: unknown = foundry.utils.getProperty(changed, "flags.fourfold.request");
  if (typeof request === "string" && senderId === user.id && game.user.isActiveGM)
    void import("./play/writer/writer").then(({ serve }) => serve(request, user));
});
Hooks.on(
  "deleteCombat",
  (combat) => void import("./play/combat/end").then(({ onCombatEnded }) => onCombatEnded(combat)),
);
Hooks.on("dropCanvasData", onDropCanvasData);
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.on("updateActor", floatChanges);

Hooks.on("createActor", (actor, _options, userId) => mirrorStatuses(actor, userId));
Hooks.on("updateActor", (actor, _changed, _options, userId) => mirrorStatuses(actor, userId));
Hooks.on("createItem", (item, _options, userId) => onItemChanged(item, userId));
Hooks.on("updateItem", (item, _changed, _options, userId) => onItemChanged(item, userId));
Hooks.on("deleteItem", (item, _options, userId) => onItemChanged(item, userId));

for (const hook of [
  "updateActor",
  "deleteActor",
  "deleteToken",
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
  "updateCombat",
] as const)
  Hooks.on(hook, () => redrawCards());
Hooks.on("fourfold.secretsChanged", () => redrawCards(true));
