import { SourceError } from "../sources/files";

/** Where a release's files will be, from what GitHub Actions says of the repository and the tag that it runs for. */
export function releaseAddresses(version: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const missing = ["GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_REF_NAME"].filter((name) => !env[name]);
  if (missing.length) throw new SourceError(missing.map((name) => `${name} is not set. The release workflow sets it.`));
  const tag = `v${version}`;
  if (env.GITHUB_REF_NAME !== tag) {
    throw new SourceError([`package.json: version ${version} needs the tag ${tag}, not ${env.GITHUB_REF_NAME}`]);
  }
  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/blob/${tag}/CHANGELOG.md`,
    // Foundry looks for updates at the manifest's address, so only the download names a version.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/fourfold.zip`,
  };
}
