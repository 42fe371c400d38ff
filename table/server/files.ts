import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import type { System } from "./system.ts";

/** All that the table serves. */
export interface Site {
  system: System;
  /** The table's own script. */
  client: string;
  /** The folder of the table's page and styles. */
  pages: string;
  fontAwesome: string;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};

/** Stands in for every icon that Foundry ships. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="#888"/></svg>`;

function readInside(folder: string, path: string): Promise<Buffer> {
  const file = join(folder, path);
  if (!file.startsWith(folder + sep)) throw new Error(`${path} leaves its folder.`);
  return readFile(file);
}

function content(path: string, origin: string, { system, client, pages, fontAwesome }: Site): string | Promise<Buffer> {
  const { id } = system.manifest;
  if (path === "/main.js") return client;
  if (path === "/packs.json") return JSON.stringify(system.packs);
  if (path === "/system.json") {
    return JSON.stringify({ ...system.manifest, manifest: `${origin}/system.json`, download: `${origin}/${id}.zip` });
  }
  if (path === `/${id}.zip`) return readFile(`${system.folder}.zip`);
  if (/^\/icons\/svg\/[\w-]+\.svg$/.test(path)) return PLACEHOLDER;
  for (const [prefix, folder] of [
    [`/systems/${id}/`, system.folder],
    ["/fontawesome/", fontAwesome],
  ] as const) {
    if (path.startsWith(prefix)) return readInside(folder, path.slice(prefix.length));
  }
  if (!/\.(css|html)$/.test(path)) throw new Error(`${path} is not served.`);
  return readInside(pages, path);
}

export async function serveFiles(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  try {
    const { origin, pathname } = new URL(`http://${request.headers.host}${request.url}`);
    const path = pathname === "/" ? "/index.html" : decodeURIComponent(pathname);
    const body = await content(path, origin, site);
    response
      .writeHead(200, { "content-type": CONTENT_TYPES[extname(path)] ?? "text/plain", "cache-control": "no-cache" })
      .end(body);
  } catch {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found.");
  }
}
