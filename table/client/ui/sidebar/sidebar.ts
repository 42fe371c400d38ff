import type { ApplicationV2 } from "../applications/application.ts";
import { CONFIG } from "../../core/index.ts";
import { find, h, iconButton } from "../dom.ts";
import { ChatLog } from "./chat.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import { Settings } from "./settings.ts";
import { showSidebarTab } from "./tab.ts";

const TABS = {
  chat: { cls: ChatLog, glyph: "comments" },
  combat: { cls: CombatTracker, glyph: "shield-halved" },
  actors: { cls: ActorDirectory, glyph: "user" },
  items: { cls: ItemDirectory, glyph: "suitcase" },
  journal: { cls: JournalDirectory, glyph: "book-open" },
  compendium: { cls: CompendiumDirectory, glyph: "book-atlas" },
  settings: { cls: Settings, glyph: "gears" },
};

export function registerSidebarTabs(): void {
  for (const [id, { cls }] of Object.entries(TABS)) Object.assign(CONFIG.ui, { [id]: cls });
}

/** Builds each tab from `CONFIG.ui`, where a system may have put its own class. */
export function buildSidebar(): Record<string, ApplicationV2> {
  const ids = Object.keys(TABS);
  const links = Object.entries(TABS).map(([id, { glyph }]) =>
    iconButton(`TABLE.Sidebar.${id}`, glyph, () => showSidebarTab(id), { "data-tab": id }),
  );
  find("#sidebar").append(h("nav", { id: "sidebar-tabs" }, ...links), ...ids.map((id) => h("section", { id })));
  return Object.fromEntries(ids.map((id) => [id, new (CONFIG.ui[id] as typeof ApplicationV2)()]));
}
