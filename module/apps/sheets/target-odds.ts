import { attempt, named, oddsOfAction, text, type Command } from "@fourfold/rules";
import { targetedCreatures } from "../../canvas/targets";
import { t } from "../../data/localize";
import { withPlaces } from "../../play/map/places";
import { worldFor } from "../../play/rolling/context";
import { viewerOf } from "../../play/users/viewer";
import { percent } from "../shared/reasons";

/** Writes each attack's odds against this user's first target into an actor sheet, without drawing the sheet again. */
export function showTargetOdds(root: HTMLElement, actor: string, commands: Command[]): void {
  const [target] = targetedCreatures().filter((id) => id !== actor);
  const table = root.querySelector<HTMLElement>(".attacks table");
  if (!table) return;
  table.classList.toggle("aimed", Boolean(target));
  if (!target) return;
  const { knows, say } = viewerOf();
  const oddsOf = (given: Command): string => {
    const { world, command } = worldFor(withPlaces({ ...given, to: [target] }));
    const odds = oddsOfAction(world, command, knows);
    return odds === undefined ? "" : odds === null ? t("sheet.oddsHidden") : percent(odds);
  };
  table.querySelector("th.odds")?.replaceChildren(say(text("sheet.against", { target: named(target) })));
  for (const cell of table.querySelectorAll<HTMLElement>("td.odds")) {
    const command = commands[Number(cell.dataset.odds)];
    const shown = command && attempt(() => oddsOf(command));
    cell.replaceChildren(typeof shown === "string" ? shown : "");
  }
}
