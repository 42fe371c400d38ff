import { latency } from "../environment.ts";
import { guarded } from "../hooks.ts";
import type { Notice, Request, Welcome } from "../shared/protocol.ts";

const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const backlog: Notice[] = [];
let receive = (notice: Notice): unknown => backlog.push(notice);
let socket: WebSocket;
let lastId = 0;
let preparations = 0;

const lost = (): Error => new Error("The practice table's server is gone. Start it and reload this page.");

export function connect(): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("close", () => {
      for (const waiter of [{ reject }, ...pending.values()]) waiter.reject(lost());
    });
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      if (notice.type === "welcome") resolve(notice);
      else if (notice.type === "refused") reject(new Error(notice.error));
      else if (latency) setTimeout(() => receive(notice), latency / 2);
      else receive(notice);
    });
  });
}

/**
 * Starts handling the server's notices, which are queued until then. A reply always arrives after the change that it
 * confirms.
 */
export function listen(handle: (notice: Notice) => void): void {
  receive = (notice) => {
    if (notice.type !== "reply") return guarded(() => handle(notice));
    if (notice.error === undefined) pending.get(notice.id)?.resolve(notice.result);
    else pending.get(notice.id)?.reject(new Error(notice.error));
    return pending.delete(notice.id);
  };
  backlog.splice(0).forEach(receive);
}

export async function send(request: Request): Promise<unknown> {
  const id = ++lastId;
  const text = JSON.stringify({ ...request, id });
  if (latency) await new Promise((resolve) => setTimeout(resolve, latency / 2));
  if (socket.readyState !== WebSocket.OPEN) throw lost();
  socket.send(text);
  return new Promise((resolve, reject) => pending.set(id, { resolve, reject }));
}

export function whilePreparing(prepare: () => void): void {
  preparations++;
  guarded(prepare);
  preparations--;
}

export function refuseWhilePreparing(what: string): void {
  if (preparations > 0) throw new Error(`${what} may not be written during data preparation.`);
}
