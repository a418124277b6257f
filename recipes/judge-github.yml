# Asks a model only about what a pull request opened, then checks the docs.
name: judge docs
on: pull_request

permissions:
  contents: read

jobs:
  judge:
    # A pull request from a fork gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # --changed and version claims need history
          submodules: true
      # Built apart from the pull request, so that none of its code runs beside the key.
      - name: Build crossreview
        # Name the repository from which you take crossreview, and pin its commit.
        run: |
          git clone https://github.com/OWNER/crossreview "$RUNNER_TEMP/tool"
          cd "$RUNNER_TEMP/tool"
          git checkout main
          npm ci --ignore-scripts
          npm run build
      - name: Judge the changed chapters, and the statements whose code changed
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          CROSSREVIEW_MODEL: ${{ vars.CROSSREVIEW_MODEL }}
        run: |
          status=0
          node "$RUNNER_TEMP/tool/bin/crossreview.js" judge --changed "origin/$GITHUB_BASE_REF" --max-tokens 1000000 || status=$?
          node "$RUNNER_TEMP/tool/bin/crossreview.js" judge --reopened --max-tokens 1000000 || status=$?
          exit $status
      - name: Check the docs
        if: ${{ !cancelled() }}
        run: node "$RUNNER_TEMP/tool/bin/crossreview.js" check --format github
      # Commit this file to the branch, and no later run pays for the same answers.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: judgements
          path: crossreview.judgements.json
          if-no-files-found: ignore
