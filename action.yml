name: Weir
description: Holds a coding agent to the issue or pull request that started the job. Use it before the agent, and again after it.
inputs:
  step:
    description: "`start` wires the agent. `finish` writes the job summary, and fails if a call was refused or no session was seen."
    default: start
  host:
    description: The agent, as `weir init --host` names it.
    default: claude-code
  labels:
    description: The only labels that the agent may add or remove, with commas or one to a line. Any, if empty.
  branches:
    description: The only new branches that it may push, such as agent/*. Any, if empty.
  max-comments:
    description: The most comments in a session.
  max-pushes:
    description: The most pushes in a session.
  max-pull-requests:
    description: The most pull requests in a session.
  policy:
    description: A policy file that extends weir:ci.
  fail-on-refusal:
    description: For `finish`. With `false`, a refusal is only reported.
    default: "true"
runs:
  using: composite
  steps:
    # Inputs reach the script as variables, and never as its text.
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
      env:
        STEP: ${{ inputs.step }}
        AGENT: ${{ inputs.host }}
        LABELS: ${{ inputs.labels }}
        BRANCHES: ${{ inputs.branches }}
        MAX_COMMENTS: ${{ inputs.max-comments }}
        MAX_PUSHES: ${{ inputs.max-pushes }}
        MAX_PULL_REQUESTS: ${{ inputs.max-pull-requests }}
        POLICY: ${{ inputs.policy }}
        FAIL_ON_REFUSAL: ${{ inputs.fail-on-refusal }}
