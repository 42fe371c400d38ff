import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { writeFiles } from "../../tools/build/output";
import { ROOT } from "../../tools/sources/files";

/** A folder for one test, with these of the project's paths copied in and these files written. */
export function scratchProject(copied: string[], written: Record<string, string> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "fourfold-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const one of copied) cpSync(path.join(ROOT, one), path.join(root, one), { recursive: true });
  writeFiles(root, Object.entries(written));
  return root;
}

/** Every file below a folder, hidden ones too, by its path with forward slashes. */
export const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => statSync(path.join(folder, file)).isFile())
      .map((file) => [file.replaceAll(path.sep, "/"), readFileSync(path.join(folder, file), "utf8")]),
  );
