import { expect, test } from "vitest";
import { releaseAddresses } from "../../tools/package/addresses";
import { readText, ROOT } from "../../tools/sources/files";

const env = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/fork", GITHUB_REF_NAME: "v1.2.3" };
const readJson = (file) => JSON.parse(readText(ROOT, file));

test("a release's addresses are those of the repository that it runs in", () => {
  expect(releaseAddresses("1.2.3", env)).toMatchObject({
    url: "https://git.example/owner/fork",
    manifest: "https://git.example/owner/fork/releases/latest/download/system.json",
    download: "https://git.example/owner/fork/releases/download/v1.2.3/fourfold.zip",
  });
});

test("a release needs a repository, and the tag of its version", () => {
  expect(() => releaseAddresses("1.2.3", { ...env, GITHUB_REPOSITORY: "" })).toThrow("GITHUB_REPOSITORY is not set");
  expect(() => releaseAddresses("1.2.4", env)).toThrow("needs the tag v1.2.4, not v1.2.3");
});

test("the manifest and the lockfile name no host", () => {
  expect(readText(ROOT, "system.json")).not.toMatch(/https?:/);
  const { packages } = readJson("package-lock.json");
  expect(Object.values(packages).flatMap(({ resolved }) => resolved ?? [])).toEqual(["module/rules"]);
});

test("both packages have one version", () => {
  expect(readJson("module/rules/package.json").version).toBe(readJson("package.json").version);
});
