name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 40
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
