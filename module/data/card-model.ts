import type { Choices, Command, CreatureSource, Outcome, Text } from "@fourfold/rules";
import { formatField, Model } from "./schema";

/** How a creature stood before the table when the card was posted. */
export interface Participant {
  id: string;
  name: string;
  img: string;
  npc: boolean;
  /** Its token was hidden, or did not show its name to players. */
  concealed: boolean;
}

export interface Card {
  /** Orders it among the others. One that has none goes by its message's timestamp. */
  number?: number;
  command: Command;
  /** With the dice. */
  outcome: Outcome;
  /** All that the roll read, so that it can be worked out again after its item or its token is gone. */
  inputs: { choices: Choices; now: number; creatures: CreatureSource[] };
  cast: Participant[];
  /** A title that gives no concealed creature away. */
  publicTitle: Text;
  description?: string;
  /** The keys of the offers that it takes up. */
  answers?: string[];
  /** A GM listed faces in place of rolling them. */
  givenDice?: boolean;
}

/** Nothing for a damaged one. Every roll looks through the chat's cards, so one of them must not throw. */
function readCard(json: string): Card | undefined {
  try {
    const card: Card = JSON.parse(json);
    const lists = [card.outcome.rows, card.outcome.dice, card.outcome.costs, card.inputs.creatures, card.cast];
    return card.command.do && card.inputs.choices.game && lists.every(Array.isArray) ? card : undefined;
  } catch {
    return undefined;
  }
}

export class CardModel extends Model<ChatMessage.Implementation> {
  /** One string, because Foundry would merge an object on update and split the UUIDs among its keys at their dots. */
  declare json: string;
  declare private parsed?: { json: string; card?: Card };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      format: formatField(),
      json: new foundry.data.fields.StringField({ required: true, nullable: false, blank: false }),
    };
  }

  get card(): Card | undefined {
    if (this.parsed?.json !== this.json) this.parsed = { json: this.json, card: readCard(this.json) };
    return this.parsed.card;
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  const system: unknown = message?.system;
  return system instanceof CardModel ? system.card : undefined;
}
