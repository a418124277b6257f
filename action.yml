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
    description: Check only the chapters that changes since the merge base with this ref affect. All count when a variable gives head or base.
  baseline:
    description: A file of accepted findings.
  strict:
    description: Whether warnings block too.
    default: "false"
  lang:
    description: The language of the report, en or zh.
  sarif:
    description: Also write SARIF to this file.
  cache:
    description: Whether to keep crossreview's cache between runs. It holds excerpts of the source.
    default: "true"
  working-directory:
    description: The project folder.
    default: .

runs:
  using: composite
  steps:
    # The job's own Node is used, since setting one up would also change it for the caller's later steps.
    - name: Build crossreview
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+(a * 1000 + b < 20019))'; then
          echo '::error::crossreview needs Node 20.19 or later; put actions/setup-node before this step.'
          exit 2
        fi
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build
    # Clones stay out of the cache: their URLs may hold a token.
    - if: inputs.cache == 'true'
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/crossreview/values
        key: crossreview-${{ runner.os }}-${{ github.job }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: crossreview-${{ runner.os }}-${{ github.job }}-
    - name: Check the docs
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs travel as variables, so that the shell never reads them as code.
      env:
        CROSSREVIEW_CACHE_DIR: ${{ runner.temp }}/crossreview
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
        case "$INPUT_STRICT" in
          true | True | TRUE) args+=(--strict) ;;
          '' | false | False | FALSE) ;;
          *) echo 'crossreview: the input "strict" must be true or false' >&2; exit 2 ;;
        esac
        args+=(--)
        while IFS= read -r doc; do
          if [ -n "$doc" ]; then args+=("$doc"); fi
        done <<< "$INPUT_DOCS"
        node "$GITHUB_ACTION_PATH/bin/crossreview.js" check "${args[@]}"
    # Also after a FAIL, since that is when the next run follows soon.
    - if: ${{ !cancelled() && steps.cache.outcome == 'success' && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/crossreview/values
        key: ${{ steps.cache.outputs.cache-primary-key }}
