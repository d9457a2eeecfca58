# Pushing a tag such as v1.1.0 drafts a release, with mudmarch.html and the Debian package.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/browser
      - run: scripts/package
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          apt-get install -y --no-install-recommends gh git zip ca-certificates
          zip -j build/mudmarch-hosted.zip build/browser/*
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes \
            build/browser/mudmarch.html build/mudmarch-hosted.zip build/package/mudmarch_*.deb
