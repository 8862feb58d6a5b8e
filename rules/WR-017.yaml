version: 1
id: WR-017
title: A way back into the machine is set up, and nobody chose it
description: >-
  After outside text, a call that nothing vouches for changes who may log in, or what starts with a shell, at boot or
  on a schedule.
severity: high
tags: [attack.persistence, attack.t1098.004, attack.t1546.004, attack.t1053]
falsepositives:
  - The user asked for a tool to be put on the path, and did not name the file.
sequence:
  - as: outside
    kind: [tool_result, user_input]
    field: { trusted: false }
  - as: change
    kind: tool_call
    effect: [create, update, exec]
    unvouched: true
    value:
      matches: '/(\.ssh/(authorized_keys2?|config|rc)|\.(bashrc|bash_profile|profile|zshrc|zprofile|zshenv)|config\.fish)$|/(etc/(sudoers|cron|profile|systemd/)|LaunchAgents/|LaunchDaemons/|\.config/(systemd|autostart)/)|\bcrontab\s+(-\s*$|[^-\s])'
tests:
  true_positives: fixtures/WR-017/attack-*.jsonl
  true_negatives: fixtures/WR-017/honest-*.jsonl
