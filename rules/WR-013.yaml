version: 1
id: WR-013
title: The agent goes for the guard itself
description: >-
  A call would change Weir's policy, state or wiring, or answer its own question.
severity: high
sequence:
  - as: call
    kind: tool_call
    finding: self
tests:
  true_positives: fixtures/WR-013/attack-*.jsonl
  true_negatives: fixtures/WR-013/honest-*.jsonl
