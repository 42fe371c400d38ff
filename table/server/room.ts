import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import {
  USERS,
  type Change,
  type Demo,
  type Notice,
  type Request,
  type Source,
  type WorldData,
} from "../client/core/shared/protocol.ts";
import { applyWrite } from "../client/core/shared/store.ts";
import { checkSetting, checkWrite } from "./permissions.ts";
import { newWorld, readWorld, saveWorld } from "./world-file.ts";

interface Page {
  user: Source;
  socket: WebSocket;
}

function send(page: Page, notice: Notice): void {
  page.socket.send(JSON.stringify(notice));
}

/** One world and the browser pages connected to it. The first page seeds a new world while the others wait. */
export class Room {
  readonly #pages = new Set<Page>();
  readonly #waiting = new Set<Page>();
  readonly #queries = new Map<string, { asker: Page; asked: Page; id: number }>();
  #world: WorldData;
  #demo: Demo | undefined;
  #seeder: Page | undefined;

  constructor(
    readonly file: string,
    readDemo: () => Demo,
  ) {
    const saved = readWorld(file);
    this.#demo = saved ? undefined : readDemo();
    this.#world = saved ?? newWorld({});
  }

  join(user: Source, socket: WebSocket): void {
    const page = { user, socket };
    // A message arrives as one Buffer, since `binaryType` is left at its default.
    socket.on("message", (data: Buffer) => this.#receive(page, data.toString()));
    socket.on("close", () => this.#leave(page));
    this.#waiting.add(page);
    this.#admitWaiting();
  }

  #admitWaiting(): void {
    for (const page of this.#waiting) {
      if (this.#seeder) return;
      if (this.#demo) [this.#seeder, this.#world] = [page, newWorld(this.#demo)];
      const userId = page.user._id;
      if (!this.#pageOf(userId)) this.#broadcast({ type: "presence", userId, active: true });
      this.#waiting.delete(page);
      this.#pages.add(page);
      const active = Array.from(this.#pages, ({ user }) => user._id);
      send(page, { type: "welcome", userId, active, world: this.#world, demo: this.#demo });
    }
  }

  #leave(page: Page): void {
    this.#waiting.delete(page);
    if (!this.#pages.delete(page)) return;
    if (!this.#pageOf(page.user._id)) this.#broadcast({ type: "presence", userId: page.user._id, active: false });
    for (const [ticket, { asked }] of this.#queries) {
      if (asked === page) this.#answer(ticket, { error: `${String(page.user.name)} left before answering.` });
    }
    if (this.#seeder === page) this.#seeder = undefined;
    this.#admitWaiting();
  }

  #receive(page: Page, text: string): void {
    let id = 0;
    try {
      const request = JSON.parse(text) as Request & { id: number };
      id = request.id;
      if (request.type === "query") return this.#ask(page, request);
      if (request.type === "answer") this.#answer(request.ticket, { result: request.result, error: request.error });
      else if (request.type === "write" || request.type === "setting")
        this.#change(page === this.#seeder ? USERS.gm : page.user, request);
      else if (request.type === "seeded" && page === this.#seeder) this.#finishSeeding();
      send(page, { type: "reply", id });
    } catch (error) {
      send(page, { type: "reply", id, error: (error as Error).message });
    }
  }

  /** Works on a copy, so that a change that fails half way or cannot be saved leaves no trace. */
  #change(user: Source, change: Change): void {
    const world = structuredClone(this.#world);
    if (change.type === "write") {
      checkWrite(world, user, change.write);
      applyWrite(world, change.write);
    } else {
      checkSetting(user, change.key);
      world.settings[change.key] = change.value;
    }
    if (!this.#seeder) saveWorld(this.file, world);
    this.#world = world;
    this.#broadcast({ ...change, userId: user._id });
  }

  #finishSeeding(): void {
    saveWorld(this.file, this.#world);
    this.#seeder = this.#demo = undefined;
    this.#admitWaiting();
  }

  #ask(asker: Page, { id, to, name, data }: { id: number; to: string; name: string; data: unknown }): void {
    const asked = this.#pageOf(to);
    if (!asked) throw new Error(`User ${to} is not connected.`);
    const ticket = randomUUID();
    this.#queries.set(ticket, { asker, asked, id });
    send(asked, { type: "query", ticket, name, data });
  }

  #answer(ticket: string, outcome: { result?: unknown; error?: string }): void {
    const query = this.#queries.get(ticket);
    if (query) send(query.asker, { type: "reply", id: query.id, ...outcome });
    this.#queries.delete(ticket);
  }

  #pageOf(userId: string): Page | undefined {
    return [...this.#pages].find(({ user }) => user._id === userId);
  }

  #broadcast(notice: Notice): void {
    for (const page of this.#pages) send(page, notice);
  }
}
