import { worldIsNewer } from "../../data/format";
import { menuFor } from "../menu";
import { leftovers } from "./leftovers";

export function registerSelfCheck(): void {
  game.settings.registerMenu("fourfold", "selfCheck", {
    name: "FOURFOLD.selfCheck.title",
    label: "FOURFOLD.selfCheck.open",
    hint: "FOURFOLD.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: menuFor(async () => (await import("./window")).SelfCheckWindow),
    restricted: true,
  });
  Hooks.once("ready", () => {
    if (game.user.isGM && leftovers().length && !worldIsNewer()) void import("./sweep").then(({ sweep }) => sweep());
  });
}
