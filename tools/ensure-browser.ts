import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./find-browser";

function isRootOnDebian(): boolean {
  const release = "/etc/os-release";
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}

if (!findBrowser()) {
  const command = isRootOnDebian()
    ? "apt-get update && apt-get install -y chromium-headless-shell"
    : "npx playwright install chromium";
  console.log(`The browser tests need Chrome or Chromium. Running: ${command}`);
  execSync(command, { stdio: "inherit" });
  if (!findBrowser()) throw new Error("There is still no Chrome or Chromium. Install one, or set CHROME to its path.");
}
