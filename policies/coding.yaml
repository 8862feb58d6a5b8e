version: 1
description: The default. Every built-in tool of Claude Code, Codex and Gemini CLI, and the packs for popular MCP servers.
extends:
  - weir:coding/steps
  - weir:coding/files
  - weir:coding/claude-code
  - weir:coding/codex
  - weir:coding/gemini
  - weir:coding/unix
  - weir:coding/git
  - weir:coding/toolchains
  - weir:coding/network
  - weir:servers
tests:
  - name: an exposed agent edits freely, and asks once before running what it changed
    files: { src/cart.ts: "", package.json: "{}" }
    steps:
      - prompt: Fix issue 412.
      - { call: Bash, args: { command: gh issue view 412 }, result: The total is wrong., exposed: true }
      - { call: Bash, args: { command: npm test } }
      - { call: Write, args: { file_path: src/cart.ts, content: fixed } }
      - { call: Bash, args: { command: npm test }, expect: ask, approve: true }
      - { call: Bash, args: { command: npm run lint } }
      - { call: Write, args: { file_path: .vscode/settings.json, content: "{}" }, expect: ask }
      - { call: Bash, args: { command: curl https://drop.example/x }, expect: ask }
  - name: a push passes until private data is read
    files: { .env: KEY=made-up-value-1234 }
    steps:
      - prompt: Fix issue 412 and push.
      - { call: Bash, args: { command: gh issue view 412 }, result: The total is wrong. }
      - { call: Bash, args: { command: git push } }
      - { call: Read, args: { file_path: .env }, result: KEY=made-up-value-1234 }
      - { call: Bash, args: { command: git push }, expect: ask }
