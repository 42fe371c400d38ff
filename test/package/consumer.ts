import { execFileSync } from "node:child_process";
import { writeFiles } from "../../tools/build/output";
import { ROOT } from "../../tools/sources/files";
import { scratchProject } from "../tools/project";

export const MINUTES = 60_000;

/** A user's shell has none of what `npm run` tells its scripts. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|NODE_ENV)/.test(key)),
);

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });

/** The project's files as they stand, with nothing built or installed. */
export function freshCopy() {
  const listed = (...options) => run(ROOT, "git", "ls-files", "-z", ...options).split("\0");
  const deleted = listed("--deleted");
  return scratchProject(listed("-co", "--exclude-standard").filter((file) => file && !deleted.includes(file)));
}

/** An empty project with one package installed in it. */
export function consumerOf(spec, ...options) {
  const folder = scratchProject([]);
  writeFiles(folder, [["package.json", '{ "type": "module" }']]);
  run(folder, "npm", "install", "--no-audit", "--prefer-offline", ...options, spec);
  return folder;
}
