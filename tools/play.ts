import { play } from "./command/play";
import { runCommand } from "./command/usage";
import { loadLibrary } from "./library";

const library = loadLibrary();
// npm runs a script from the project's root, and keeps the folder that it was called from in INIT_CWD.
await runCommand(library, () => play(process.argv.slice(2), process.env.INIT_CWD ?? ".", library));
