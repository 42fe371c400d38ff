import { loadPartials } from "../shared/templates";
import { CreatureSheet } from "./actor-sheet";
import { FourfoldItemSheet } from "./item-sheet";
import { registerSharedWardRedraws } from "./shared-wards";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, "fourfold", CreatureSheet, {
    makeDefault: true,
    label: "FOURFOLD.sheet.label",
  });
  DocumentSheetConfig.registerSheet(Item, "fourfold", FourfoldItemSheet, {
    makeDefault: true,
    label: "FOURFOLD.sheet.label",
  });
  registerSharedWardRedraws();
  void loadPartials();
}
