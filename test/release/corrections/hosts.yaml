- name: Cursor and VS Code are understood
  reason: Both run Claude Code's hooks. Every call of Cursor's was refused, and VS Code's reads of the project exposed and asked.
  pins:
    "host-payloads/other/cursor-pretooluse.json": ["deny, then pass","pass, then pass"]
    "host-payloads/other/vscode-hooks.jsonl": ["pass pass pass ask ask, then ask","pass pass pass pass pass, then pass"]
