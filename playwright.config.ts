import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/find-browser";

// Everything that a run writes is keyed by its port, so several runs can share a checkout.
const port = process.env.PORT ?? "30401";
const outputDir = `test-results/${port}`;

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  outputDir,
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "line",
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
  webServer: {
    command: "npx tsx table/server/main.ts",
    port: Number(port),
    env: { PORT: port, WORLDS: `${outputDir}/worlds` },
  },
});
