# What .ci/run cannot do on Linux: real Windows and macOS. A tag such as v1.2.0 drafts a release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  tests:
    name: Tests on ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            python: "3.11" # as in the installer
            chrome: C:\Program Files\Google\Chrome\Application\chrome.exe
          - os: macos-latest
            python: "3.13"
            chrome: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test
        env:
          DREIDEL_CHROMIUM: ${{ matrix.chrome }}

  arm:
    name: Windows on ARM, ${{ matrix.architecture }} Python
    runs-on: windows-11-arm
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { architecture: arm64, standings: standings.html } # It has no Typst.
          - { architecture: x64, standings: standings.pdf }
    env:
      DREIDEL_DB: event.db
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          architecture: ${{ matrix.architecture }}
      - name: Play a table and print the standings
        run: |
          printf 'Name\nAvi\nMiri\nNoam\n' > players.csv
          python run.py new Party --set heats=0
          python run.py import players.csv --check-in
          python run.py seat
          python run.py result 1 20 6 4
          python run.py print standings -o standings.pdf
          test -s ${{ matrix.standings }}
      - run: python run.py test tests/screens/test_text.py

  build:
    name: Build the Windows downloads
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq nsis
      - run: python run.py windows
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/dreidel-*-windows*
          if-no-files-found: error
          compression-level: 0
          retention-days: 7

  installer:
    name: Try the installer on ${{ matrix.os }}
    needs: build
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, windows-11-arm]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v5
        with:
          name: downloads
          path: dist
      - run: python .ci/try_installer.py dist/*-setup.exe

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [tests, arm, installer]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: downloads
          path: dist
      - name: Check that the tag is the version
        run: |
          if [[ ! -f dist/dreidel-${GITHUB_REF_NAME#v}-windows.zip ]]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in pyproject.toml."
            exit 1
          fi
      - run: sha256sum dreidel-* > SHA256SUMS.txt
        working-directory: dist
      - run: >-
          gh release create "$GITHUB_REF_NAME" dist/*
          --draft --verify-tag --notes-file .github/release-notes.md
        env:
          GH_TOKEN: ${{ github.token }}
