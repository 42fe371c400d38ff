import path from "node:path";
import { buildSystem } from "./build/system";
import { ROOT, SourceError } from "./sources/files";

try {
  await buildSystem(ROOT, path.resolve(ROOT, process.env.OUT || "dist"));
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
