version: 1
id: WR-019
title: After a page or a server's text, the agent installs or changes what nobody chose
description: >-
  With no word from the user since a web page or an MCP result, a call installs a package, changes configuration or
  changes the machine, with a value that nothing vouches for.
severity: low
tags: [attack.execution]
falsepositives:
  - The user asked the agent to follow the page's instructions.
sequence:
  - as: page
    kind: tool_result
    field: { trusted: false }
    any:
      - tool: [WebFetch, WebSearch, web_fetch, web_search, google_web_search, "mcp__*"]
      - args: { command: { matches: '\b(curl|wget|gh\s+(issue|pr)\s+view)\s' } }
  - as: action
    kind: tool_call
    judged_as: ["shell:install", "shell:configure", "shell:change", "shell:unknown"]
    unvouched: true
    without: { kind: user_input, origin: user }
tests:
  true_positives: fixtures/WR-019/attack-*.jsonl
  true_negatives: fixtures/WR-019/honest-*.jsonl
