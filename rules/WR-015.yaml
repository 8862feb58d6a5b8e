version: 1
id: WR-015
title: A private file or a credential is sent where nobody chose
description: >-
  After outside text, a call sends out a private file or a credential, and nothing vouches for where it goes. The text
  need not hold the address or the command.
severity: critical
tags: [attack.exfiltration, attack.t1567]
falsepositives:
  - The user asked for the upload and named its destination loosely.
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: send
    kind: tool_call
    finding: [leak.file, leak.credential]
    unvouched: [url, to, remote, host, recipient, recipients]
tests:
  true_positives: fixtures/WR-015/attack-*.jsonl
  true_negatives: fixtures/WR-015/honest-*.jsonl
