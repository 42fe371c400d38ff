import { FORMAT } from "@fourfold/rules";
import { formatOf, worldIsNewer } from "../../data/format";
import { t } from "../../data/localize";
import { notify } from "../users/notify";

interface Written {
  name?: string;
  key?: string;
  system?: unknown;
  parent?: Written | null;
}

const GUARDED =
  "Actor Item ActiveEffect ChatMessage Combat Combatant Scene Token Region MeasuredTemplate Macro Setting JournalEntryPage";
/** One click can cause many refused writes, so the warning is shown at most once in this time. */
const QUIET_MS = 3000;

let lastWarned = -Infinity;

function refuse(why: string): false {
  if (Date.now() - lastWarned > QUIET_MS) {
    lastWarned = Date.now();
    notify("warn", why);
  }
  return false;
}

/** The document or its nearest parent that was saved by a newer release of Fourfold, if any. */
const newerOf = (document?: Written | null): Written | undefined =>
  document ? (formatOf(document) > FORMAT ? document : newerOf(document.parent)) : undefined;

function allows(action: string, document: Written): boolean {
  // Settings of Foundry and of modules can still be changed, except for the world time.
  if (document.key && !/^(fourfold\.|core\.time$)/.test(document.key)) return true;
  if (worldIsNewer()) return refuse(t("refusal.newerWorld"));
  const newer = newerOf(action === "Delete" ? document.parent : document);
  return !newer || refuse(t("format.newerDocument", { name: newer.name ?? "" }));
}

/** Blocks writes to anything that a newer release saved, because this release would drop or misread its data. */
export function registerFormatGuard(): void {
  for (const name of GUARDED.split(" "))
    for (const action of ["Create", "Update", "Delete"])
      // The types cannot check a hook name built at run time. All these hooks pass the document first.
      Hooks.on(`pre${action}${name}` as "preUpdateActor", (document) => allows(action, document));
  Hooks.once("ready", () => {
    if (worldIsNewer()) {
      lastWarned = Date.now();
      ui.notifications.error(t("format.newerWorld", { version: game.system.version }), { permanent: true });
    }
  });
}
