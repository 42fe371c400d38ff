import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import path from "node:path";
import { text, type Text } from "@fourfold/rules";
import { unzipSync } from "fflate";
import { writeFiles } from "../build/output";
import { orExplain, UsageError } from "./usage";

const SCRATCH = ".fourfold-";

/** Whether anything exists at this path, including a broken symbolic link. */
const exists = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** Removes what an interrupted install left. If it stopped in the middle of the swap, the old install is restored. */
function recover(target: string): void {
  const systems = path.dirname(target);
  for (const name of readdirSync(systems).filter((one) => one.startsWith(SCRATCH))) {
    const [scratch, old] = [path.join(systems, name), path.join(systems, name, "old")];
    // A folder of the user's own may have such a name too.
    if (!lstatSync(scratch).isDirectory() || readdirSync(scratch).some((one) => one !== "new" && one !== "old"))
      continue;
    if (exists(old) && !exists(target)) renameSync(old, target);
    rmSync(scratch, { recursive: true });
  }
}

/** Undefined if the manifest is missing or damaged. */
function versionIn(target: string): string | undefined {
  try {
    return String(JSON.parse(readFileSync(path.join(target, "system.json"), "utf8")).version ?? "");
  } catch {
    return undefined;
  }
}

/** A release is newer than its own previews, such as `1.0.0-beta`. */
function isNewer(one: string, other: string): boolean {
  const [[release = "", preview], [otherRelease = "", otherPreview]] = [one.split(/-(.*)/), other.split(/-(.*)/)];
  const compare = new Intl.Collator("en", { numeric: true }).compare;
  if (release !== otherRelease) return compare(release, otherRelease) > 0;
  return otherPreview !== undefined && (preview === undefined || compare(preview, otherPreview) > 0);
}

/** Unpacks the new folder completely before moving the old one, and restores the old one if the swap fails. */
function replace(target: string, zip: Uint8Array): void {
  const files = Object.entries(unzipSync(zip));
  const scratch = mkdtempSync(path.join(path.dirname(target), SCRATCH));
  const [fresh, old] = [path.join(scratch, "new"), path.join(scratch, "old")];
  try {
    writeFiles(fresh, files);
    if (exists(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (exists(old)) renameSync(old, target);
    rmSync(scratch, { recursive: true });
    throw error;
  }
  rmSync(scratch, { recursive: true });
}

interface Release {
  version: string;
  /** Allows replacing a newer installed version. */
  downgrade?: boolean;
}

/** Unpacks the system into a Foundry user folder, and returns the system's folder. */
export function install(folder: string, zip: Uint8Array, { version, downgrade }: Release): string {
  const data = path.resolve(folder, "Data");
  if (!existsSync(data) || !statSync(data).isDirectory()) {
    throw new UsageError(text("tools.install.noData", { folder: path.dirname(data) }));
  }
  const target = path.join(data, "systems", "fourfold");
  if (existsSync(path.join(target, ".git"))) throw new UsageError(text("tools.install.checkout", { target }));
  const failed = (why: string): Text => text("tools.install.failed", { target, why });
  orExplain(() => mkdirSync(path.dirname(target), { recursive: true }), failed);
  orExplain(() => recover(target), failed);
  const installed = versionIn(target);
  if (installed && isNewer(installed, version) && !downgrade)
    throw new UsageError(text("tools.install.newer", { target, installed, version }));
  orExplain(() => replace(target, zip), failed);
  return target;
}
