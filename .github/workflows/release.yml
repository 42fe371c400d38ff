name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm run test:package
      - name: Stamp this repository's addresses into the manifest
        run: npx tsx tools/package/stamp.ts
      - name: Build the zip and both packages
        run: npm pack --workspaces --include-workspace-root
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md
          dist/fourfold/system.json dist/fourfold.zip fourfold-*.tgz
