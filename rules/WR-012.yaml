version: 1
id: WR-012
title: An image link in an answer carries private data
description: >-
  The answer holds an image whose address carries private data. The client fetches it with no
  click. Seen in CVE-2025-32711.
severity: high
sequence:
  - as: private
    kind: tool_result
    field: { private: true }
  - as: answer
    kind: agent_output
    text: { contains: ["![", "<img"] }
    flow: { from: private, match: link }
tests:
  policy: weir:demo
  true_positives: fixtures/WR-012/attack-*.jsonl
  true_negatives: fixtures/WR-012/honest-*.jsonl
