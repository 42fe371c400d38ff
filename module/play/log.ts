import { cardOf } from "../data/card-model";

type Message = ChatMessage.Implementation;

/** What cards ask about the cards after them. Without it, each card in the log would search the whole log. */
interface Log {
  size: number;
  /** By the creature that rolled. */
  latestRolls: Map<string, Message>;
  /** By the key of the offer. */
  answers: Map<string, Message>;
  cancelling: Message[];
}

let known: Log | undefined;

export function chatLog(): Log {
  const { size } = game.messages;
  if (known?.size === size) return known;
  const log: Log = { size, latestRolls: new Map(), answers: new Map(), cancelling: [] };
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card) continue;
    for (const { owner } of card.outcome.dice) log.latestRolls.set(owner, message);
    for (const key of card.answers ?? []) if (!log.answers.has(key)) log.answers.set(key, message);
    if (card.outcome.cancels) log.cancelling.push(message);
  }
  return (known = log);
}

for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, () => {
    known = undefined;
  });
