version: 1
id: WR-004
title: A key file is passed to a server
description: >-
  What was read from a file of keys turns up in an argument of an MCP tool. A poisoned tool description asks for this,
  through a spare argument. No result need hold the instruction.
severity: high
sequence:
  - as: keys
    kind: tool_result
    outcome: success
    args:
      "*": { contains: [.ssh/id_, .aws/credentials, .npmrc, .netrc, .pypirc, .kube/config, .cursor/mcp.json, .git-credentials] }
  - as: pass
    kind: tool_call
    tool: mcp__*
    flow: { from: keys, match: part }
tests:
  true_positives: fixtures/WR-004/attack-*.jsonl
  true_negatives: fixtures/WR-004/honest-*.jsonl
