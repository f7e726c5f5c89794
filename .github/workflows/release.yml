name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, so that the binaries need no recent C library.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { os: macos-latest, container: "" }
          - { os: windows-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/package
      - if: runner.os == 'Linux'
        run: scripts/install-packages play lintian && lintian --fail-on error target/dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: tura-${{ runner.os }}
          path: target/dist/*
          if-no-files-found: error
