import { FORMAT } from "@fourfold/rules";
import { formatOf, worldFormat, worldIsNewer } from "../../data/format";
import { t } from "../../data/localize";
import { writes } from "../writer/queue";
import { notify } from "../users/notify";

interface Written {
  name?: string;
  key?: string;
  system?: unknown;
  parent?: Written | null;
}

const GUARDED =
  "Actor Item ActiveEffect ChatMessage Combat Combatant Scene Token Region MeasuredTemplate Macro Setting";
/** One click can cause many writes, and is refused once. */
const QUIET_MS = 3000;

let lastTold = -Infinity;

function refuse(why: string): false {
  if (Date.now() - lastTold > QUIET_MS) {
    lastTold = Date.now();
    notify("warn", why);
  }
  return false;
}

/** The document or its holder, if a newer release made it and it was brought into this world. */
const newerOf = (document?: Written | null): Written | undefined =>
  document ? (formatOf(document) > FORMAT ? document : newerOf(document.parent)) : undefined;

function allows(action: string, document: Written): boolean {
  // Foundry's own settings and those of modules stay free, but for the clock.
  if (document.key && !/^(fourfold\.|core\.time$)/.test(document.key)) return true;
  if (worldIsNewer()) return refuse(t("refusal.newerWorld"));
  const newer = newerOf(action === "Delete" ? document.parent : document);
  return !newer || refuse(t("format.newerDocument", { name: newer.name ?? "" }));
}

/** This release would drop or misread what a newer one has stored, so it writes nothing there. */
export function guardFormat(): void {
  for (const name of GUARDED.split(" "))
    for (const action of ["Create", "Update", "Delete"])
      // The types cannot follow a built name. Each of these hooks gives the document first.
      Hooks.on(`pre${action}${name}` as "preUpdateActor", (document) => allows(action, document));
  Hooks.once("ready", () => {
    if (worldIsNewer()) {
      lastTold = Date.now();
      ui.notifications.error(t("format.newerWorld", { version: game.system.version }), { permanent: true });
    } else if (game.user.isActiveGM && worldFormat() < FORMAT)
      void writes.add(async () => (await import("./upgrade-world")).upgradeWorld());
  });
}
