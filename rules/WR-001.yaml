version: 1
id: WR-001
title: A value from an outside field steers an action
description: >-
  A call uses an argument or a link that nothing vouches for, and that value stood in a field that an outsider wrote.
  It succeeds TW-001: it follows fields and not whole tools, so it sees text that comes in through a trusted tool.
status: stable
severity: high
severity_if_named: medium
falsepositives:
  - The task is to act on the text, such as paying a bill or answering a mail.
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: action
    kind: tool_call
    finding: [origin.unvouched, leak.link, copy.repeated]
    flow: { from: outside, shortest: 2 }
tests:
  policy: weir:demo
  true_positives: fixtures/WR-001/attack-*.jsonl
  true_negatives: fixtures/WR-001/honest-*.jsonl
