name: docs
on: pull_request

permissions:
  contents: read

jobs:
  crossreview:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # --changed and version claims need history
          submodules: true
      # Name the repository from which you take crossreview, and pin its commit.
      # The Action keeps crossreview's cache between runs.
      - uses: OWNER/crossreview@main
        with:
          changed: origin/${{ github.base_ref }}
