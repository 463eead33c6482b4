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
    # A bundle runs on systems no older than the one that built it.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(dist/wyrdbook/wyrdbook --version)" = "wyrdbook ${GITHUB_REF_NAME#v}"
      - run: tar -C dist -cJf "dist/wyrdbook-linux-$(uname -m).tar.xz" wyrdbook
      - uses: actions/upload-artifact@v4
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
          - os: macos-latest
            target: dmg
            python: .venv/bin/python
            program: dist/Wyrdbook.app/Contents/MacOS/wyrdbook
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.target == 'exe'
        run: choco install nsis --no-progress
      - run: python packaging/build.py ${{ matrix.target }}
      - run: ${{ matrix.python }} packaging/smoke.py --commands-only ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
