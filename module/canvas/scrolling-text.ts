import { isObject, signed, text, word } from "@fourfold/rules";
import { modelOfActor } from "../data/creature-model";
import { viewerOf } from "../play/users/viewer";

const [LOST, GAINED] = ["#ff6b5e", "#6fe08c"];

/** Shows a pool's loss or gain as scrolling text over the actor's tokens, if this user may know its pools. */
function showPoolChanges(actor: Actor.Implementation, changed: object, options: object): void {
  const { getProperty } = foundry.utils;
  const [model, before] = [modelOfActor(actor), getProperty(options, `fourfold.pools.${actor.id}`)];
  if (!model || !canvas.ready || !isObject(before)) return;
  const { knows, say } = viewerOf(model.game);
  const moves = Object.entries(model.pools)
    .map(([pool, { value }]) => ({ pool, by: Number(value) - Number(before[pool]) }))
    .filter(({ pool, by }) => by && getProperty(changed, `system.pools.${pool}.value`) !== undefined);
  if (!moves.length || !knows(actor.uuid)) return;
  const words = moves.map(({ pool, by }) => say(text("float", { by: signed(by), pool: word(pool) }))).join("\n");
  const fill = moves.some(({ by }) => by < 0) ? LOST : GAINED;
  for (const { object, disposition } of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (!object?.visible || (disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.isOwner)) continue;
    const style = {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: 28,
      fill,
      stroke: 0,
      strokeThickness: 4,
      jitter: 0.25,
    };
    void canvas.interface?.createScrollingText(object.center, words, style);
  }
}

export function registerScrollingText(): void {
  Hooks.on("updateActor", showPoolChanges);
}
