import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { WebSocket } from "ws";
import { userNamed, type Demo } from "../client/core/shared/protocol.ts";
import { Room } from "./room.ts";

function parameter(query: URLSearchParams, name: string, initial: string, pattern: RegExp, expected: string): string {
  const value = query.get(name) ?? initial;
  if (!pattern.test(value)) throw new Error(`"${name}" must be ${expected}, not "${value}".`);
  return value;
}

function withSettings(demo: Demo, query: URLSearchParams): Demo {
  const given = parameter(query, "settings", "{}", /^\{.*\}$/, "a JSON object");
  return { ...demo, settings: { ...demo.settings, ...(JSON.parse(given) as Demo["settings"]) } };
}

/** Sends each page to the world that its address names. */
export class Lobby {
  readonly #rooms = new Map<string, Room>();

  constructor(
    readonly worlds: string,
    readonly demos?: string,
  ) {}

  admit(query: URLSearchParams, socket: WebSocket): void {
    try {
      const name = [/^[\w-]{1,100}$/, "up to 100 letters, digits and dashes"] as const;
      const user = userNamed(query.get("user") ?? "gm");
      const game = parameter(query, "game", "realms", ...name);
      const generation = parameter(query, "generation", "13", /^1[34]$/, "13 or 14");
      const file = join(this.worlds, `${parameter(query, "world", game, ...name)}.v${generation}.json`);
      const room = this.#rooms.get(file) ?? new Room(file, () => withSettings(this.#demo(game), query));
      this.#rooms.set(file, room);
      room.join(user, socket);
    } catch (error) {
      socket.send(JSON.stringify({ type: "refused", error: (error as Error).message }));
    }
  }

  #demo(game: string): Demo {
    if (!this.demos) return {};
    const file = join(this.demos, `${game}.json`);
    return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Demo) : {};
  }
}
