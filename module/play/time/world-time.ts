import { conditionsEnding } from "@fourfold/rules";
import { modelOfActor, type CreatureModel } from "../../data/creature-model";
import { worldGame } from "../../data/settings";
import { everyCreature } from "../creatures/lookup";
import { run } from "../rolling/run-later";
import { mirrorStatuses, prepareAgain } from "../creatures/statuses";
import { tryAndNotify } from "../users/notify";

export const characters = (): CreatureModel[] =>
  everyCreature([]).filter((model) => !model.npc && model.game === worldGame());

/** Nothing is written when a condition runs out, so whatever depends on the clock is worked out again. */
export function onTimePassed(): void {
  const timed = everyCreature().filter(
    ({ conditions, marks }) => marks.length || conditions.some(({ expires }) => expires !== undefined),
  );
  prepareAgain(timed);
  for (const { parent: actor } of timed) mirrorStatuses(actor, game.user.id);
}

/** A player who moves a token exerts its creature. A GM may only be tidying the map. */
export function onTokenMoved({ actor }: TokenDocument.Implementation, changed: object, userId: string): void {
  if (userId !== game.user.id || game.user.isGM || !("x" in changed || "y" in changed)) return;
  const creature = modelOfActor(actor)?.creature;
  if (creature && conditionsEnding(creature, "action", { tags: new Set(["move"]) }).length)
    void tryAndNotify(() => run({ do: "exert", who: creature.id }));
}
