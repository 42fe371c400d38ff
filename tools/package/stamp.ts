import { asJson, writeFiles } from "../build/output";
import { readText, ROOT } from "../sources/files";
import { readManifest } from "../sources/manifest";
import { releaseAddresses } from "./addresses";

const addresses = releaseAddresses(JSON.parse(readText(ROOT, "package.json")).version, process.env);
writeFiles(ROOT, [["system.json", asJson({ ...readManifest(ROOT), ...addresses })]]);
