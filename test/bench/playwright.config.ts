import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: `../../${base.outputDir}`,
  workers: 1,
  reporter: "dot",
  timeout: 600_000,
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: "../.." })),
});
