import { installGlobals } from "./core/globals.ts";
import { startGame } from "./core/start.ts";
import { applications, canvas, collections, foundryCanvas, startInterface, ui, uiUtils } from "./ui/index.ts";

try {
  installGlobals({ applications, canvas, collections, foundryCanvas, ui, uiUtils });
  await startGame(startInterface);
  document.body.dataset.ready = "true";
} catch (error) {
  document.body.textContent = String(error);
  throw error;
}
