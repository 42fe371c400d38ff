import { filesIn, readText, ROOT } from "../../tools/sources/files";

export const PAGES = ["README.md", "CHANGELOG.md", ...filesIn(ROOT, "docs").filter((file) => file.endsWith(".md"))];

const FENCE = /^```(\w*)\n(.*?)^```/gms;

/** A page's code blocks in one language. */
export const examplesIn = (page: string, language: string) =>
  [...readText(ROOT, page).matchAll(FENCE)].filter(([, fence]) => fence === language).map(([, , code]) => code!);

export const proseOf = (page: string) => readText(ROOT, page).replace(FENCE, "");
