import type { Command } from "@fourfold/rules";
import { run } from "../rolling/run-later";
import { tryAndNotify } from "../users/notify";
import { characters } from "../time/world-time";

/** The players' characters, or every character while none has a player. */
export function party(): string[] {
  const all = characters();
  const played = all.filter(({ parent }) => parent.hasPlayerOwner);
  return (played.length ? played : all).map(({ parent }) => parent.uuid);
}

/** The party keeps the receipt. In a world with no characters there is no card, and only the clock moves. */
export function passHours(hours: number): Promise<unknown> {
  const command: Command = { do: "wait", to: party(), hours };
  return command.to?.length ? tryAndNotify(() => run(command)) : game.time.advance(Math.round(hours * 3600));
}
