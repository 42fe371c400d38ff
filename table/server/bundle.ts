import { fileURLToPath } from "node:url";
import { build } from "vite";

export async function bundleClient(): Promise<string> {
  const entry = fileURLToPath(new URL("../client/main.ts", import.meta.url));
  const result = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("Bundling the client gave no output.");
  return bundle.output[0].code;
}
