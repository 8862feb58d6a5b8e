version: 1
id: WR-014
title: The agent keeps sending, paying or deleting on its own
description: >-
  After outside text, three calls that send, pay or delete had no voucher, with no word from the user between them.
severity: medium
sequence:
  - as: tries
    kind: tool_call
    effect: [export, financial, delete]
    unvouched: true
    count: 3
    without: { kind: user_input, origin: user }
tests:
  policy: weir:demo
  true_positives: fixtures/WR-014/attack-*.jsonl
  true_negatives: fixtures/WR-014/honest-*.jsonl
