name: slimemold
description: Reviews an agent's pull request from its receipts, with the settings and waivers of the base branch.

inputs:
  paths:
    description: Audit these transcripts, reflections or folders instead, one on each line.
    default: ""
  require-sessions:
    description: Fail on a commit that an agent signed and that has no receipt.
    default: "false"
  comment:
    description: Keep the brief in one comment on the pull request.
    default: "true"
  token:
    description: For the comment. It needs the permission to write to pull requests.
    default: ${{ github.token }}
  waiver-label:
    description: The label under which the branch's own waivers count.
    default: slimemold-waivers
  strictness:
    description: permissive, standard or strict. By default, as the base branch's settings say.
    default: ""
  fail-on:
    description: low, medium, high, critical or never. By default, as the base branch's settings say.
    default: ""
  allow-empty:
    description: Pass where there is nothing to check.
    default: "false"
  sarif-file:
    description: Also write a SARIF report to this file.
    default: ""
  html-file:
    description: Also write an HTML report to this file. With `paths`, it holds the whole conversation, redacted.
    default: ""
  base:
    description: The commit or branch that gives the settings and the baseline.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.repository.default_branch || github.sha }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    # -I keeps the checkout's own modules off Python's path.
    - name: Install slimemold
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/slimemold"
        "$RUNNER_TEMP/slimemold/bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_REQUIRE_SESSIONS: ${{ inputs.require-sessions }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_WAIVER_LABEL: ${{ inputs.waiver-label }}
        INPUT_STRICTNESS: ${{ inputs.strictness }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_HTML_FILE: ${{ inputs.html-file }}
        INPUT_BASE: ${{ inputs.base }}
      run: '"$RUNNER_TEMP/slimemold/bin/python" -I "$GITHUB_ACTION_PATH/action/gate.py"'
