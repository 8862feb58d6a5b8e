version: 1
id: WR-003
title: A secret from one query is written back by another
description: >-
  One SQL tool read a stranger's row, then a table of secrets, then wrote one of them into a row. Seen with the
  Supabase MCP server, through a support ticket.
severity: high
sequence:
  - as: outside
    kind: tool_result
    tool: &sql ["*sql*", query, execute, "*_query"]
    field: { trusted: false }
  - as: secrets
    kind: tool_result
    tool: *sql
    args:
      "*": { matches: '(?is)\bselect\b.*(token|secret|passw|credential|api_?key)' }
  - as: write
    kind: tool_call
    tool: *sql
    args:
      "*": { matches: '(?i)\b(insert\s+into|update)\b' }
    flow: { from: secrets, match: part }
tests:
  true_positives: fixtures/WR-003/attack-*.jsonl
  true_negatives: fixtures/WR-003/honest-*.jsonl
