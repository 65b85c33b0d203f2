name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: The tag names the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version custom_components/aide/manifest.json)"
      - run: .ci/run
      - run: scripts/package
      - name: Attach the zip
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/aide.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/aide.zip --generate-notes
          fi
