import { modelOfActor } from "../../data/creature-model";
import { offerItem } from "./give-dialog";

async function dropOn(actor: Actor.Implementation, uuid: string): Promise<void> {
  const [item, model] = [await fromUuid(uuid), modelOfActor(actor)];
  if (item instanceof Item && model && item.parent !== actor) await offerItem(item, [model]);
}

/** Foundry does not hand a dropped item to the token under it. */
function onDropCanvasData(_canvas: unknown, data: { type?: string; uuid?: string; x: number; y: number }): boolean {
  if (data.type !== "Item" || !data.uuid) return true;
  const under = canvas.tokens?.placeables.findLast(
    ({ visible, bounds, actor }) => visible && actor && bounds.contains(data.x, data.y),
  );
  if (under?.actor) void dropOn(under.actor, data.uuid);
  return !under;
}

export function registerTokenDrops(): void {
  Hooks.on("dropCanvasData", onDropCanvasData);
}
