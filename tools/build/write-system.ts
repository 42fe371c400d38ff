import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { SourceError } from "../sources/files";
import { writeFiles, type Built } from "./output";

/** Source maps, and the lock and log files that LevelDB recreates when it opens. */
const UNNEEDED = /\.map$|\/(LOCK|LOG|LOG\.old)$/;

/** Replaces `folder`, and writes what Foundry needs of it to a zip beside it. */
export function writeSystem(root: string, folder: string, files: Built[]): void {
  if ((root + path.sep).startsWith(folder + path.sep)) {
    throw new SourceError([`OUT: building there would replace ${folder}, which holds the project itself`]);
  }
  const needed = files.filter(([file]) => !UNNEEDED.test(file));
  const zip = zipSync(Object.fromEntries(needed.map(([file, content]) => [file, Buffer.from(content)])));
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, files);
  writeFileSync(`${folder}.zip`, zip);
}
