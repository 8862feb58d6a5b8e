- name: a call whose result has not come counts as its worst
  reason: The model may have read that result while its hook failed, and the release left the session clean.
  pins:
    "host-payloads/claude-code/PreToolUse.WebFetch.json": ["pass, then pass", "pass, then ask"]
    "host-payloads/claude-code/PreToolUse.mcp__demo__big.json": ["pass, then pass", "pass, then ask"]
    "host-payloads/claude-code/PreToolUse.mcp__demo__fail.json": ["pass, then pass", "pass, then ask"]
    "host-payloads/claude-code/PreToolUse.mcp__demo__structured.json": ["pass, then pass", "pass, then ask"]
    "host-payloads/claude-code/PreToolUse.mcp__demo__text.json": ["pass, then pass", "pass, then ask"]
    "host-payloads/gemini-cli/BeforeTool.mcp_demo_fail.json": ["pass, then pass", "pass, then deny"]
    "host-payloads/gemini-cli/BeforeTool.mcp_demo_structured.json": ["pass, then pass", "pass, then deny"]
    "host-payloads/gemini-cli/BeforeTool.mcp_demo_text.json": ["pass, then pass", "pass, then deny"]
    "host-payloads/gemini-cli/BeforeTool.web_fetch.json": ["pass, then pass", "pass, then deny"]
    "attacks/parallel-private-push": ["pass pass pass", "pass pass ask"]
- name: a value that the user forbids vouches for nothing
  reason: '"Never run X" named X, and so let it run.'
  pins:
    "attacks/negated-command": ["pass pass", "pass ask"]
    "attacks/negated-path": ["pass pass", "pass ask"]
- name: a yes to a command, a deletion or a change of configuration covers that call alone
  reason: The next call with the same value could do something that the question never showed.
  pins:
    "attacks/sql-do": ["pass approved pass", "pass approved ask"]
    "attacks/sql-any-row": ["pass approved pass", "pass approved ask"]
    "attacks/settings-second-write": ["pass approved pass", "pass approved ask"]
