import { cardOf } from "../../data/card-model";
import { t } from "../../data/localize";
import { writes } from "../../play/writer/queue";
import { leftovers } from "./leftovers";

/** Cards are known by their creatures, so they go first. One deletion that fails does not hold up the rest. */
async function removeAll(): Promise<void> {
  const made = leftovers();
  const isMade = (id?: string): boolean => made.some(({ uuid }) => id?.startsWith(uuid));
  const cards = (): ChatMessage.Implementation[] =>
    game.messages.filter((message) => {
      const { who, to = [] } = cardOf(message)?.command ?? {};
      return who ? isMade(who) : to.length > 0 && to.every(isMade);
    });
  for (const document of [...cards(), ...made]) await document.delete().catch(console.warn);
  const left = [...cards(), ...leftovers()].map(({ uuid }) => uuid);
  if (left.length) throw new Error(t("selfCheck.fault.left", { names: left }));
}

/** Waits its turn, so that no icon or token is still being written to what it deletes. */
export const sweep = (): Promise<void> => writes.add(removeAll);
