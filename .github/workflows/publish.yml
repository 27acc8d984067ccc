# A push to main publishes dist/ to Pages, and a tag such as v0.1.0 attaches the zip to a release.
# Neither happens unless every test passes.
# In the repository's settings, the source of Pages must be "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: ~/.cache/raycast-maze
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - run: scripts/test
      # The site's address, for its link previews. The zip of a tag is for any site, so it gets none.
      - id: site
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v5
      # Again, so that nothing that a test left in dist/ is published.
      - run: scripts/build
        env:
          SITE_URL: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: zip
          path: release/raycast-maze.zip
          if-no-files-found: error

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: zip
      # A release that was drafted on the website already exists.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" raycast-maze.zip --clobber
