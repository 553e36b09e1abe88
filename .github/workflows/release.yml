# For a tag, drafts a release with the archives, once they have made a first start, and the image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  first-start:
    uses: ./.github/workflows/first-start.yml

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --build-arg "VERSION=$GITHUB_REF_NAME" --tag "croupier:$GITHUB_REF_NAME" .
      - run: docker save "croupier:$GITHUB_REF_NAME" | gzip >"croupier-$GITHUB_REF_NAME-image-amd64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image
          path: croupier-*-image-amd64.tar.gz
          if-no-files-found: error

  # This is the only job that may write, and it runs none of the project's code.
  draft:
    needs: [first-start, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum croupier-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Croupier $GITHUB_REF_NAME" --notes "" croupier-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
