import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { serveFiles, type Site } from "./files.ts";
import { Lobby } from "./lobby.ts";

export interface ListenOptions {
  port: number;
  worlds: string;
  demos?: string;
}

/** Refuses requests from other web sites, including those that use DNS rebinding. */
function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const known = ["127.0.0.1", "localhost"].some((name) => host === `${name}:${socket.localPort}`);
  return known && (origin === undefined || origin === `http://${host}`);
}

export async function listen(site: Site, options: ListenOptions): Promise<{ url: string; close: () => void }> {
  const lobby = new Lobby(options.worlds, options.demos);
  const server = createServer((request, response) => {
    if (isLocal(request)) void serveFiles(request, response, site);
    else response.writeHead(403).end("The practice table answers only its own pages.");
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (!isLocal(request)) return void stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      lobby.admit(new URLSearchParams(request.url?.split("?")[1]), socket);
    });
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
