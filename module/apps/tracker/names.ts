import { t } from "../../data/localize";
import { viewerOf } from "../../play/users/viewer";

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** A combatant's name and picture, as far as this user may know them. */
export function nameAndImageOf({ actor, name, img }: Combatant.Implementation): { name: string; img?: string | null } {
  return !actor || viewerOf().participant(actor.uuid)
    ? { name: name ?? "", img: VIDEO.test(img ?? "") ? actor?.img : img }
    : { name: t("someone") };
}
