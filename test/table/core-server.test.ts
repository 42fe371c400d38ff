import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { serveFixture } from "./fixture/serve.ts";

const { url, stop } = await serveFixture();
afterAll(stop);

const status = (path, headers = {}) =>
  new Promise((resolve) => get(url, { path, headers }, (response) => resolve(response.resume().statusCode)));

test("the manifest points at this server", async () => {
  const manifest = await (await fetch(`${url}/system.json`)).json();
  expect(manifest).toMatchObject({ manifest: `${url}/system.json`, download: `${url}/fixture.zip` });
});

test("only the system's own files are served", async () => {
  expect(await status("/systems/fixture/en.json")).toBe(200);
  expect(await status("/systems/fixture/missing.json")).toBe(404);
  expect(await status("/fontawesome/..%2F..%2F..%2Fpackage.json")).toBe(404);
});

test("other sites are refused", async () => {
  expect(await status("/", { host: "other.test" })).toBe(403);
  expect(await status("/", { origin: "http://other.test" })).toBe(403);
});
