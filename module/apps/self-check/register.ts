import { worldIsNewer } from "../../data/format";
import { lazyMenu, registerMenu } from "../shared/settings-menu";
import { leftovers, cleanUp } from "./clean-up";

export function registerSelfCheck(): void {
  registerMenu(
    "selfCheck",
    { topic: "selfCheck", label: "FOURFOLD.selfCheck.open", icon: "stethoscope" },
    lazyMenu(async () => (await import("./window")).SelfCheckWindow),
  );
  Hooks.once("ready", () => {
    if (game.user.isGM && leftovers().length && !worldIsNewer()) void cleanUp();
  });
}
