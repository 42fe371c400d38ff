import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { text } from "@fourfold/rules";
import { unzipSync } from "fflate";
import { writeFiles } from "../build/output";
import { orExplain, UsageError } from "./usage";

/** The new folder is whole before the old one moves, and the old one comes back if the swap fails. */
function replace(target: string, zip: Uint8Array): void {
  const files = Object.entries(unzipSync(zip));
  mkdirSync(path.dirname(target), { recursive: true });
  const scratch = mkdtempSync(path.join(path.dirname(target), ".fourfold-"));
  const [fresh, old] = [path.join(scratch, "new"), path.join(scratch, "old")];
  try {
    writeFiles(fresh, files);
    if (lstatSync(target, { throwIfNoEntry: false })) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (lstatSync(old, { throwIfNoEntry: false })) renameSync(old, target);
    rmSync(scratch, { recursive: true });
    throw error;
  }
  rmSync(scratch, { recursive: true });
}

/** Unpacks the system into a Foundry user folder, and gives the folder that it now fills. */
export function install(folder: string, zip: Uint8Array): string {
  const data = path.resolve(folder, "Data");
  if (!existsSync(data) || !statSync(data).isDirectory()) {
    throw new UsageError(text("tools.install.noData", { folder: path.dirname(data) }));
  }
  const target = path.join(data, "systems", "fourfold");
  if (existsSync(path.join(target, ".git"))) throw new UsageError(text("tools.install.checkout", { target }));
  orExplain(
    () => replace(target, zip),
    (why) => text("tools.install.failed", { target, why }),
  );
  return target;
}
