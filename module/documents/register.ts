import { FourfoldActor } from "./actor";
import { FourfoldCombat } from "./combat";
import { FourfoldItem } from "./item";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FourfoldActor;
  Object.assign(CONFIG.Item, { documentClass: FourfoldItem });
  Object.assign(CONFIG.Combat, { documentClass: FourfoldCombat });
}
