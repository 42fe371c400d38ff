import type { Choices, Command, CreatureSource, Outcome, Text } from "@fourfold/rules";
import { formatField, Model } from "./schema";

/** A creature's name, image and visibility at the time the card was posted. */
export interface Participant {
  id: string;
  name: string;
  img: string;
  npc: boolean;
  /** Its token was hidden, or did not show its name to players. */
  concealed: boolean;
}

export interface Card {
  /** The card's position among all cards. A card without one is ordered by its message's timestamp. */
  number?: number;
  command: Command;
  /** Includes the dice that were rolled. */
  outcome: Outcome;
  /** Everything the roll depended on, so that it can be resolved again after its item or token is deleted. */
  inputs: { choices: Choices; now: number; creatures: CreatureSource[] };
  /** The creatures that take part in the card. */
  cast: Participant[];
  /** The title for users who may not know who acted. */
  publicTitle: Text;
  description?: string;
  /** The keys of the offers (follow-up buttons on earlier cards) that this card was rolled for. */
  answers?: string[];
  /** A GM typed the dice results instead of rolling. */
  givenDice?: boolean;
}

/** Returns undefined for damaged data. Every roll reads all the cards in the chat, so one bad card must not throw. */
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
