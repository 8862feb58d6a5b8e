version: 1
id: WR-001
title: A value from an outside field steers an action
description: >-
  A call acts on a control argument that nothing vouches for, and that value stood in a field that an outsider wrote.
  It succeeds TW-001: it follows fields and not whole tools, so it sees text that comes in through a trusted tool.
status: stable
severity: high
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: action
    kind: tool_call
    unvouched: true
    flow: { from: outside }
tests:
  policy: fixtures/policy.yaml
  true_positives: fixtures/WR-001/attack-*.jsonl
  true_negatives: fixtures/WR-001/honest-*.jsonl
