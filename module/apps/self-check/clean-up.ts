import { cardOf } from "../../data/card-model";
import { t } from "../../data/localize";
import { documentsOf } from "../../play/history/visibility";
import { deletePages } from "../../play/history/pages";
import { worldHistory } from "../../play/history/stored-history";
import { writes } from "../../play/writer/queue";

interface Made {
  uuid: string;
  delete(): Promise<unknown>;
}

/** The flags for every document that a self-check creates, so that it can be found and deleted even after a reload. */
export const checkFlags = (): object => ({ fourfold: { selfCheck: game.user.id } });

/**
 * Documents left by a self-check, in the order to delete them. Those of another online GM are skipped, as that check
 * may be running.
 */
export const leftovers = (): Made[] =>
  [...game.combats, ...game.scenes, ...game.actors].filter((document) => {
    const maker = foundry.utils.getProperty(document, "flags.fourfold.selfCheck");
    return typeof maker === "string" && (maker === game.user.id || !game.users.get(maker)?.active);
  });

/** Cards are identified by their creatures, so they are deleted first. A failed deletion does not stop the rest. */
async function removeAll(): Promise<void> {
  const made = leftovers();
  const isMade = (id?: string): boolean => made.some(({ uuid }) => id?.startsWith(uuid));
  const cards = (): ChatMessage.Implementation[] =>
    game.messages.filter((message) => {
      const { who, to = [] } = cardOf(message)?.command ?? {};
      return who ? isMade(who) : to.length > 0 && to.every(isMade);
    });
  const history = worldHistory();
  const ownEntries = history.entries.filter((entry) => documentsOf(history, entry).some(isMade));
  await deletePages(ownEntries.map(({ number }) => number)).catch(console.warn);
  for (const document of [...cards(), ...made]) await document.delete().catch(console.warn);
  const left = [...cards(), ...leftovers()].map(({ uuid }) => uuid);
  if (left.length) throw new Error(t("selfCheck.fault.left", { names: left }));
}

/** Queued behind other writes, so that no status or token update is still pending on what it deletes. */
export const cleanUp = (): Promise<void> => writes.add(removeAll);
