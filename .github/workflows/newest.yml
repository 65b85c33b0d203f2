name: Newest Home Assistant

on:
  # Home Assistant releases on Wednesdays.
  schedule:
    - cron: "43 4 * * 4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  live:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: scripts/use-newest
      - run: scripts/test tests/live
      - run: scripts/demo --tour
      - run: scripts/lint
