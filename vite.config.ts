import { defineConfig } from "vite";

/** `npm run build` runs this, and adds the module `virtual:entries`. */
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "module/fourfold.ts", formats: ["es"], fileName: () => "fourfold.mjs", cssFileName: "fourfold" },
    // Foundry stores a sheet's class name, and names hooks after it.
    rolldownOptions: { output: { minify: true, keepNames: true, codeSplitting: false } },
  },
});
