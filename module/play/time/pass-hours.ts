import type { Command } from "@fourfold/rules";
import { party } from "../creatures/party";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";

/**
 * Advances time with a card, which the party's receipts make undoable. With no characters, it only advances the clock.
 */
export function passHours(hours: number): Promise<unknown> {
  const command: Command = { do: "wait", to: party(), hours };
  return command.to?.length ? tryAndNotify(() => run(command)) : game.time.advance(Math.round(hours * 3600));
}
