name: Check

on:
  push:
    branches: [main]
  pull_request:
  # A fork runs nothing until its Actions are enabled and one is started from here.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # Two tests make a private network and a small disk.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git python3 unzip
      - uses: actions/checkout@v6
      - run: sh .ci/run
      - run: ./check -m slow
      - run: .venv/bin/python scripts/lowest.py

  launcher:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, windows-11-arm, macos-latest, macos-15-intel, ubuntu-24.04-arm]
        # With only-managed, uv ignores the runner's own Python, and the launcher must bring one.
        python: [system, only-managed]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      UV_PYTHON_PREFERENCE: ${{ matrix.python }}
      PYTHONUTF8: 1
    steps:
      - uses: actions/checkout@v6
        with:
          path: Tablée à l’école
      - run: python scripts/main_job.py ${{ runner.os == 'Windows' && '.\start.bat' || './start.command' }}
        working-directory: Tablée à l’école
