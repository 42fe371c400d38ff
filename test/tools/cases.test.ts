import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { playScenario } from "@fourfold/rules/scenario";
import { describe, expect, test } from "vitest";
import { loadLibrary } from "../../tools/library";
import { filesIn, readText, ROOT } from "../../tools/sources/files";

const library = loadLibrary();
const groups = Object.fromEntries(
  filesIn(ROOT, "test/cases").map((file) => [path.basename(file, ".json"), JSON.parse(readText(ROOT, file))]),
);

function matches(found, wanted) {
  if (wanted === "refused") return Boolean(found);
  if (typeof wanted === "number") return typeof found === "number" && Math.abs(found - wanted) < 1e-9;
  if (wanted?.within) return Math.abs(found - wanted.near) <= wanted.within;
  if (!wanted?.has && !wanted?.lacks) return isDeepStrictEqual(found, wanted);
  const isIn = (id) => found.includes(id);
  return Array.isArray(found) && (wanted.has ?? []).every(isIn) && !(wanted.lacks ?? []).some(isIn);
}

function faultsOf({ scenario, expect: expected }) {
  const { result } = playScenario(scenario, library);
  if (result.error) return [result.error];
  // A step is refused only where the case says so.
  const unrefused = Object.fromEntries(scenario.steps.map((_, index) => [`steps.${index}.refused`, undefined]));
  return Object.entries({ ...unrefused, ...expected })
    .map(([at, wanted]) => ({ at, wanted, found: at.split(".").reduce((inside, key) => inside?.[key], result) }))
    .filter(({ found, wanted }) => !matches(found, wanted));
}

describe.each(Object.keys(groups))("%s", (group) => {
  for (const one of groups[group]) test(`${one.name}`, () => expect(faultsOf(one)).toEqual([]));
});
