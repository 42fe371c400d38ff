import { worldIsNewer } from "../../data/format";
import { menuFor, registerMenu } from "../shared/settings-menu";
import { leftovers } from "./leftovers";

export function registerSelfCheck(): void {
  registerMenu(
    "selfCheck",
    { topic: "selfCheck", label: "FOURFOLD.selfCheck.open", icon: "stethoscope" },
    menuFor(async () => (await import("./window")).SelfCheckWindow),
  );
  Hooks.once("ready", () => {
    if (game.user.isGM && leftovers().length && !worldIsNewer()) void import("./clean-up").then(({ sweep }) => sweep());
  });
}
