# Starts an archive on a machine without Postgres, so that the real download is used, and starts Compose. Each plays a round.
name: First start

on:
  workflow_call:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1" # The download is someone else's, and can break with no change here.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archives:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The archives are named after the tag.
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/
          if-no-files-found: error

  start:
    needs: archives
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, archive: linux-amd64.tar.gz }
          - { runner: macos-15, archive: darwin-arm64.tar.gz }
          - { runner: windows-2025, archive: windows-amd64.zip }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          sparse-checkout: tools
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: archives
          path: dist
      - name: Remove the runner's Postgres
        if: runner.os == 'Linux'
        run: sudo rm -rf /usr/lib/postgresql
      - name: Remove the runner's Postgres
        if: runner.os == 'Windows'
        run: rm -rf "/c/Program Files/PostgreSQL"
      - run: tools/first-start.sh dist/croupier-*-"$ARCHIVE"
        env:
          ARCHIVE: ${{ matrix.archive }}
          EXPECT_DOWNLOAD: "1"

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: tools/first-start.sh compose
