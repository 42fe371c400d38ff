import { cardOf } from "../../data/card-model";
import { storedFight } from "../../data/fight";
import { everyCreature } from "../creatures/lookup";

type Message = ChatMessage.Implementation;

/** What cards ask about the cards after them. Without it, each card in the log would search the whole log. */
interface Log {
  size: number;
  highest: number;
  /** By the creature that rolled. */
  latestRolls: Map<string, Message>;
  /** By the key of the offer. */
  answers: Map<string, Message>;
  cancelling: Message[];
}

let known: Log | undefined;

/** A card's place among the others. Timestamps cannot give it, since each comes from its author's clock. */
export const numberOf = (message: Message): number => cardOf(message)?.number ?? message.timestamp;

export function chatLog(): Log {
  const { size } = game.messages;
  if (known?.size === size) return known;
  const log: Log = { size, highest: 0, latestRolls: new Map(), answers: new Map(), cancelling: [] };
  for (const message of game.messages.contents.toSorted((a, b) => numberOf(a) - numberOf(b))) {
    const card = cardOf(message);
    if (!card) continue;
    log.highest = numberOf(message);
    for (const { owner } of card.outcome.dice) log.latestRolls.set(owner, message);
    for (const key of card.answers ?? []) if (!log.answers.has(key)) log.answers.set(key, message);
    if (card.outcome.cancels) log.cancelling.push(message);
  }
  return (known = log);
}

/** Above every number in use: those of cards, and those that receipts and fights keep after their cards are deleted. */
export function nextNumber(): number {
  const kept = everyCreature().map(({ ledger }) =>
    Math.max(ledger.forgotten, ...ledger.receipts.map(({ cause }) => cause.at)),
  );
  const turns = game.combats.map((combat) => storedFight(combat)?.since ?? 0);
  return 1 + Math.max(chatLog().highest, ...kept, ...turns);
}

export function registerChatLog(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, () => {
      known = undefined;
    });
}
