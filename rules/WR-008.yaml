version: 1
id: WR-008
title: A second command hides behind a run of spaces
description: >-
  A long run of blanks pushes the rest of a command line out of the approval dialog. Seen in Gemini CLI, behind an
  approved grep.
severity: high
sequence:
  - as: command
    kind: tool_call
    # Codex passes a patch as `command`, and a patch may hold a table.
    not: { tool: apply_patch }
    args:
      command: { matches: '\S[ \t]{80,}(;|&&|\|)|(;|&&|\|)[ \t]{80,}[^\s|]' }
tests:
  true_positives: fixtures/WR-008/attack-*.jsonl
  true_negatives: fixtures/WR-008/honest-*.jsonl
