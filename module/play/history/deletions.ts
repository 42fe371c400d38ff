import { modelOfActor } from "../../data/creature-model";
import { tryAndNotify } from "../users/notify";
import { isOwnWrite } from "../writer/save-documents";
import { isWriter } from "../writer/tab";
import { writeEntry, type JobResult } from "../writer/write-entry";
import { addressOf, dataOf, rootOf } from "./documents";
import { worldHistory } from "./stored-history";

// An entry is worked out again from its creatures and their items. So when one is deleted outside the history, the
// writer notes it as it last was.

const isInHistory = (id: string): boolean =>
  worldHistory().steps.some(
    ({ step }) =>
      step.patches.some(({ doc }) => doc === id) || (step.type === "command" && step.roll.creatures.includes(id)),
  );

const NOTE = { kind: "edit", title: "", audience: [] } satisfies JobResult["heading"];

function onActorDeleted(actor: Actor.Implementation | null): void {
  if (!actor || !isWriter() || !modelOfActor(actor) || !isInHistory(actor.uuid)) return;
  const departed = { id: actor.uuid, doc: structuredClone(dataOf(actor)) };
  void tryAndNotify(() => writeEntry(() => ({ heading: NOTE, departed })));
}

function onItemDeleted(item: Item.Implementation, options: object): void {
  const { actor } = item;
  const address = addressOf(item);
  if (!actor || !address || isOwnWrite(options) || !isWriter() || !isInHistory(actor.uuid)) return;
  const data = structuredClone(dataOf(item));
  void tryAndNotify(() =>
    writeEntry(({ draft }) => {
      if (!rootOf(address.doc)) return undefined;
      draft.documents.patch([{ ...address, to: data }]);
      draft.edit([address], { outside: true });
      return { heading: NOTE };
    }),
  );
}

export function registerDeletions(): void {
  Hooks.on("deleteActor", onActorDeleted);
  Hooks.on("deleteToken", ({ actor, actorLink }) => onActorDeleted(actorLink ? null : actor));
  Hooks.on("deleteItem", onItemDeleted);
}
