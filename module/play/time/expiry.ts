import { conditionsEnding } from "@fourfold/rules";
import { modelOfActor } from "../../data/creature-model";
import { everyCreature } from "../creatures/lookup";
import { mirrorStatuses, resetActors } from "../creatures/statuses";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";

/** A condition expires without any write, so actors with something timed are prepared again. */
function onTimePassed(): void {
  const timed = everyCreature().filter(
    ({ conditions, marks }) => marks.length || conditions.some(({ expires }) => expires !== undefined),
  );
  resetActors(timed);
  for (const { parent: actor } of timed) mirrorStatuses(actor, game.user.id);
}

/**
 * A token moved by a player counts as exertion, which ends some conditions. A GM's move does not: it may only be
 * tidying.
 */
function onTokenMoved({ actor }: TokenDocument.Implementation, changed: object, userId: string): void {
  if (userId !== game.user.id || game.user.isGM || !("x" in changed || "y" in changed)) return;
  const creature = modelOfActor(actor)?.creature;
  if (creature && conditionsEnding(creature, "action", { tags: new Set(["move"]) }).length)
    void tryAndNotify(() => run({ do: "exert", who: creature.id }));
}

export function registerExpiry(): void {
  Hooks.once("ready", onTimePassed);
  Hooks.on("updateWorldTime", onTimePassed);
  Hooks.on("updateToken", (token, changed, _options, userId) => onTokenMoved(token, changed, userId));
}
