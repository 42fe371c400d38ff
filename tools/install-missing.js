// Plain JavaScript, because it runs before anything that reads TypeScript is installed.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path @returns {number} */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm's output goes to stderr, since `npm run play -- --json` owns stdout.
if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  // No dependency needs its scripts, and our own `prepare` would build what the caller may not want.
  execSync("npm ci --include=dev --ignore-scripts --global=false --dry-run=false", { stdio: ["ignore", 2, 2] });
}
