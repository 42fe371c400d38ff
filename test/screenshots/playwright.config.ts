import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.shots.ts",
  outputDir: `../../${base.outputDir}`,
  use: { ...base.use, viewport: { width: 1440, height: 810 } },
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: "../.." })),
});
