import type { Command, Text } from "@fourfold/rules";
import { boolean, list, OPTIONAL, string, words } from "./fields";
import { commandField } from "./outcome-fields";
import { unpack } from "./packing";
import { formatField, Model } from "./schema";

/** The GM's request that each creature in `to` run the command. */
export interface RollRequest {
  command: Command;
  to: string[];
  title: Text;
  game: string;
  secret: boolean;
}

export class RequestModel extends Model<ChatMessage.Implementation> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return {
      format: formatField(),
      command: commandField(),
      to: list(string()),
      title: words(),
      game: string(),
      secret: boolean(),
    };
  }
}

/** Only a GM's message counts as a request. */
export function requestOf(message: ChatMessage.Implementation | undefined): RollRequest | undefined {
  const system: unknown = message?.system;
  return system instanceof RequestModel && message?.author?.isGM ? unpack(system.stored) : undefined;
}

/** What to undo: an entry or a card by its id, or only some of a card's change sets by their keys. */
export interface UndoTarget {
  step: string;
  keys?: string[];
}

/** A player's request that the GM undo something. */
export class UndoRequestModel extends Model<ChatMessage.Implementation> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    return { format: formatField(), step: string(), keys: list(string(), OPTIONAL) };
  }
}

export function undoRequestOf(message: ChatMessage.Implementation | undefined): UndoTarget | undefined {
  const system: unknown = message?.system;
  if (!(system instanceof UndoRequestModel)) return undefined;
  const { step, keys } = unpack<UndoTarget>(system.stored);
  return { step, keys };
}
