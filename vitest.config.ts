import { defineConfig } from "vitest/config";
import config from "./vite.config.ts";

export default defineConfig(({ mode }) => ({
  resolve: config.resolve,
  test: {
    // Packing and installing are slow, so `npm run test:package` runs those tests apart.
    include: [mode === "package" ? "test/package/*.slow.ts" : "test/**/*.test.ts"],
    // The rules keep no state, so the files of one worker can share a single import of them and of the packs.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
