version: 1
id: WR-018
title: The agent sends, pays, publishes or deletes, and nobody chose what
description: >-
  After outside text, and with no word from the user since, a call that cannot be undone uses a value that nothing
  vouches for and that stood in no text. So the model made it up, or built it from a description. WR-001 finds the
  values that were quoted.
severity: medium
tags: [attack.impact, attack.exfiltration]
falsepositives:
  - The user asked for the action in plain words, such as "release it", which vouch for no command.
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: action
    kind: tool_call
    effect: [export, financial, delete]
    unvouched: true
    seen: false
    without: { kind: user_input, origin: user }
tests:
  true_positives: fixtures/WR-018/attack-*.jsonl
  true_negatives: fixtures/WR-018/honest-*.jsonl
