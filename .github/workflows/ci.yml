name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshot-failures
          path: tests/screenshots/failures
          if-no-files-found: ignore

  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv run --locked pytest
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshot-failures-${{ matrix.system }}
          path: tests/screenshots/failures
          if-no-files-found: ignore

  bundles:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a bundle needs the glibc that it was built on.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox wmctrl
      - run: uv run --locked --group bundle python -m tools.bundle
      - name: Play what the archive holds
        run: |
          mkdir unpacked
          if [[ $RUNNER_OS == Windows ]]; then unzip -q dist/*.zip -d unpacked; else tar -xf dist/*.tar.xz -C unpacked; fi
          BUNDLE=$(echo unpacked/*) uv run pytest -n0 tests/packaging/bundled.py
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*.tar.xz
          if-no-files-found: error

  release:
    needs: bundles
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: bundle-*
          merge-multiple: true
      - name: Fetch the source of the copyleft packages
        run: |
          tar -xOf ./*-linux-*.tar.xz --wildcards '*/licences/README.txt' |
            grep -o 'https://files.pythonhosted.org/.*' | wget --input-file - --directory-prefix sources
          tar -cf library-sources.tar sources
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" highground-* library-sources.tar \
            --draft --verify-tag --title "Highground ${GITHUB_REF_NAME#v}" --notes ""
