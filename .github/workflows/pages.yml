# Publishes the site. A fork must enable Actions and start this once: see docs/publishing.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      - name: Build the site, with every zip of editions/ in it
        shell: bash
        run: |
          shopt -s nullglob
          editions=()
          for zip in editions/*.zip; do editions+=(--edition "$zip"); done
          uv run --frozen --no-dev tablee site -o site "${editions[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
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
