- id: crossreview
  name: crossreview
  description: Holds the claims in the chapters changed since the last commit against the source.
  # pre-commit's own Node support installs without building, so the hook runs the project's installed copy.
  entry: npx --no-install crossreview check --changed HEAD
  language: system
  files: (\.(md|mdx|markdown)|crossreview\.config\.json)$
  pass_filenames: false
