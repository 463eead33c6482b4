# A tag such as v1.0.0 builds every installer and drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A build runs on systems no older than the one that made it, and Debian's Python is an optimised one.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3 xz-utils
      - uses: actions/checkout@v6
      - run: bash .ci/run
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(dist/wyrdbook/wyrdbook --version)" = "wyrdbook ${GITHUB_REF_NAME#v}"
      - run: tar -C dist -cJf "dist/wyrdbook-linux-$(uname -m).tar.xz" wyrdbook
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.*
            dist/*.whl
          if-no-files-found: error

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-2022
            target: exe
            python: .venv/Scripts/python.exe
            program: dist/wyrdbook/wyrdbook-cli.exe
          - os: macos-15
            target: dmg
            python: .venv/bin/python
            program: dist/Wyrdbook.app/Contents/MacOS/wyrdbook
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          # On these two systems the action installs python.org's own builds, which are optimised.
          python-version: "3.11"
      - if: matrix.target == 'exe'
        run: choco install nsis --no-progress
      - run: python packaging/build.py ${{ matrix.target }}
      - run: ${{ matrix.python }} packaging/smoke.py --commands-only ${{ matrix.program }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/*.${{ matrix.target }}
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, installer]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
