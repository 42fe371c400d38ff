import { writeFileSync } from "node:fs";
import { currentPages } from "./docs/pages";

for (const { file, content } of await currentPages()) writeFileSync(file, content);
