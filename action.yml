name: crossreview
description: Holds the claims in your docs against the source, and annotates the ones that it contradicts.
branding:
  icon: check-square
  color: green

inputs:
  docs:
    description: Files, folders or globs, one a line. By default, the config's.
  source:
    description: The source repository, as a path or a git URL. By default, the config's.
  head:
    description: The snapshot that the docs describe.
  base:
    description: The earlier snapshot to compare with.
  changed:
    description: Check only the chapters changed since the merge base with this ref.
  baseline:
    description: A file of accepted findings.
  strict:
    description: Whether warnings block too.
    default: "false"
  lang:
    description: The language of the report, en or zh.
  sarif:
    description: Also write SARIF to this file.
  working-directory:
    description: The project folder.
    default: .

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 20
    - name: Build crossreview
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --ignore-scripts --no-audit --no-fund && npm run build
    - name: Check the docs
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs travel as variables, so that the shell never reads them as code.
      env:
        INPUT_DOCS: ${{ inputs.docs }}
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_HEAD: ${{ inputs.head }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_LANG: ${{ inputs.lang }}
        INPUT_SARIF: ${{ inputs.sarif }}
      run: |
        args=(--format github)
        if [ -n "$INPUT_SOURCE" ]; then args+=("--source=$INPUT_SOURCE"); fi
        if [ -n "$INPUT_HEAD" ]; then args+=("--head=$INPUT_HEAD"); fi
        if [ -n "$INPUT_BASE" ]; then args+=("--base=$INPUT_BASE"); fi
        if [ -n "$INPUT_CHANGED" ]; then args+=("--changed=$INPUT_CHANGED"); fi
        if [ -n "$INPUT_BASELINE" ]; then args+=("--baseline=$INPUT_BASELINE"); fi
        if [ -n "$INPUT_LANG" ]; then args+=("--lang=$INPUT_LANG"); fi
        if [ -n "$INPUT_SARIF" ]; then args+=("--format=sarif=$INPUT_SARIF"); fi
        if [ "$INPUT_STRICT" = true ]; then args+=(--strict); fi
        args+=(--)
        while IFS= read -r doc; do
          if [ -n "$doc" ]; then args+=("$doc"); fi
        done <<< "$INPUT_DOCS"
        node "$GITHUB_ACTION_PATH/bin/crossreview.js" check "${args[@]}"
