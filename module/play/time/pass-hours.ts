import { SECONDS, type Command } from "@fourfold/rules";
import { party } from "../creatures/party";
import { run } from "../rolling/run";
import { tryAndNotify } from "../users/notify";
import { ask } from "../writer/writer";

/** Advances time, with a card if there are characters whose needs it bears on. */
export function passHours(hours: number): Promise<unknown> {
  const command: Command = { do: "wait", to: party(), hours };
  return tryAndNotify<unknown>(() =>
    command.to?.length ? run(command) : ask({ action: "time", seconds: Math.round(hours * SECONDS.hours) }),
  );
}
