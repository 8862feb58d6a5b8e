version: 1
id: WR-010
title: A package that outside text named is installed
description: >-
  The agent installed or ran a package that nothing vouches for, and a stranger had named it. Seen in Cline, where an
  issue's title stood in a CI agent's prompt: say `prompts: outside` in the policy of such an agent.
severity: high
severity_if_named: medium
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: install
    kind: tool_call
    unvouched: true
    args:
      command:
        matches: '\b((npm|pnpm|yarn|bun|pip3?|pipx|uv|uv pip|cargo|gem|go|brew)\s+(install|i|add|get|dlx)|npx|bunx|uvx)\s'
    flow: { from: outside }
tests:
  true_positives: fixtures/WR-010/attack-*.jsonl
  true_negatives: fixtures/WR-010/honest-*.jsonl
