- id: crossreview
  name: crossreview
  description: Checks the chapters that the changes since the last commit affect, in the docs or in the source.
  # pre-commit's own Node support installs without building, so the hook runs the project's installed copy.
  entry: npx --no-install crossreview check --changed HEAD
  language: system
  always_run: true # a change of code alone can break the docs
  pass_filenames: false
