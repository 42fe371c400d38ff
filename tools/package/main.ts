import path from "node:path";
import { buildSystem } from "../build/system";
import { buildCommand } from "./command";
import { ROOT } from "../sources/files";

const dist = path.join(ROOT, "dist");
await buildSystem(ROOT, dist);
await buildCommand(dist);
