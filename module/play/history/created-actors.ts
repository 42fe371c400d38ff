import { Refusal, text, type Doc, type Patch, type Step } from "@fourfold/rules";
import type { StoredEntry } from "../../data/entry-model";
import { rootOf } from "./documents";
import { storedHistory } from "./stored-history";

// An entry can make an actor, and undoing it deletes that actor. The history does not hold tokens, so it must not leave
// any without their actor.

const isWholeActor = ({ doc, path }: Patch): boolean => doc.startsWith("Actor.") && !path.length;

export const createsActor = ({ patches }: Step): boolean => patches.some(isWholeActor);

const actorsDeletedBy = (patches: Patch[]): Actor.Implementation[] =>
  patches
    .filter((patch) => isWholeActor(patch) && patch.to === undefined)
    .map(({ doc }) => rootOf(doc))
    .filter((root) => root instanceof Actor);

/** Throws if these patches would delete an actor that has a token on any scene. */
export function checkNoTokensLeft(patches: Patch[]): void {
  for (const actor of actorsDeletedBy(patches)) {
    const scene = game.scenes.find(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id));
    if (scene) throw new Refusal(text("history.hasTokens", { who: actor.name, scene: scene.name }));
  }
}

/** The settings of the actors that these patches delete. Undefined if they delete none. */
export function settingsToKeep(patches: Patch[]): StoredEntry["actorSettings"] {
  const kept = actorsDeletedBy(patches).map((actor) => {
    const { folder, sort, ownership, flags, prototypeToken } = actor.toObject();
    return { id: actor.uuid, doc: { folder, sort, ownership, flags, prototypeToken } };
  });
  return kept.length ? kept : undefined;
}

/** The settings that an actor had when an undo last deleted it, without its folder if that is gone. */
export function keptSettings(uuid: string): Doc {
  const kept = storedHistory().actorSettings.get(uuid) ?? {};
  return "folder" in kept && !game.folders.has(String(kept.folder)) ? { ...kept, folder: null } : kept;
}
