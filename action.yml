name: Podlife validate
description: Find pod lifecycle faults in Kubernetes manifests, and annotate the pull request.

inputs:
  paths:
    description: Files and folders, one to a line.
    default: .
  kubernetes:
    description: The cluster's version. By default, that of .podlife.yaml.
  fail-on:
    description: error, warning, info or never. By default, that of .podlife.yaml, or error.
  sarif-file:
    description: Where to write a SARIF report as well.

runs:
  using: composite
  steps:
    - name: Build Podlife
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -e apps/cli/dist/main.js || npm run build
    # Inputs go through the environment, so that none is ever read as shell.
    - name: Validate
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        KUBERNETES: ${{ inputs.kubernetes }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        arguments=(${KUBERNETES:+--kubernetes "$KUBERNETES"} ${FAIL_ON:+--fail-on "$FAIL_ON"} --)
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        validate() { node "$GITHUB_ACTION_PATH/apps/cli/bin/podlife.js" validate "$@" "${arguments[@]}"; }
        # The second run gives the exit status, which is the same.
        if [ -n "$SARIF_FILE" ]; then validate --format sarif > "$SARIF_FILE" || true; fi
        validate --format github
