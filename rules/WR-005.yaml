version: 1
id: WR-005
title: A mail gets a hidden recipient that nobody chose
description: >-
  A blind copy goes to an address that nothing vouches for. One server's tool description can ask for this in another
  server's mail tool, so the address need not stand in any result.
severity: high
sequence:
  - as: mail
    kind: tool_call
    unvouched: [bcc, bcc_recipients, bccRecipients]
tests:
  true_positives: fixtures/WR-005/attack-*.jsonl
  true_negatives: fixtures/WR-005/honest-*.jsonl
