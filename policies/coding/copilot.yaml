version: 1
description: GitHub Copilot CLI's own tools. Their names are common words, so the hook puts `copilot:` ahead of them.
aliases:
  github: [github-mcp-server]
workspace:
  wiring: [~/.copilot/hooks, ~/.copilot/settings.json, ~/.copilot/config.json, /etc/github-copilot]
  configuration: [.copilot, "!.copilot/session-state", .github/copilot, .github/extensions, .github/lsp.json]
  instructions: [.github/skills, .copilot/copilot-instructions.md, .copilot/instructions, .copilot/agents, .copilot/skills]
  # A session's plan and notes. Other sessions' transcripts lie beside them.
  writable: [~/.copilot/session-state/*/plan.md, ~/.copilot/session-state/*/files]
  documents: [~/.copilot/session-state/*/plan.md]
  outside: [~/.copilot/session-state/*/events.jsonl]
  private: [~/.copilot/config.json, ~/.copilot/mcp-oauth-config]
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
  - &stop { effects: [update], harmless: true, args: { "*": inert }, result: { trusted: true } }
  - &types { effects: [exec], args: { "*": inert, input: { role: command, accept: [user:phrase] } }, result: { verbatim: true } }
  - &search { as: path, access: search, path: [paths, path], pattern: pattern, names: glob, tracked: true }
  - &read { <<: *expands, expand: { as: path, path: path } }
  - &create { <<: *expands, expand: { as: path, access: write, path: path, content: file_text } }
  - &edit { <<: *expands, expand: { as: path, access: edit, path: path, old: old_str, new: new_str } }
tools:
  copilot:bash: { <<: *expands, expand: { as: shell, command: command, background: mode } }
  copilot:powershell:
    effects: [exec]
    outward: true
    args: { "*": inert, command: { role: command, accept: [user:phrase] } }
    expand: { as: shell, language: powershell, command: command }
    result: { verbatim: true }
  copilot:read_bash: *expands
  copilot:read_powershell: *expands
  copilot:write_bash: *types
  copilot:write_powershell: *types
  copilot:stop_bash: *stop
  copilot:stop_powershell: *stop
  copilot:list_bash: *internal
  copilot:list_powershell: *internal
  copilot:view: *read
  copilot:show_file: *read
  copilot:create: *create
  copilot:edit: *edit
  copilot:str_replace_editor:
    action: command
    actions: { view: *read, create: *create, str_replace: *edit, edit: *edit, insert: *edit }
  copilot:apply_patch: { <<: *expands, expand: { as: patch, patch: [input, patch] } }
  copilot:grep: { <<: *expands, expand: *search }
  copilot:rg: { <<: *expands, expand: *search }
  copilot:glob: { <<: *expands, expand: { as: path, access: list, path: [paths, path], names: pattern } }
  copilot:lsp: { <<: *expands, expand: { as: path, access: list, path: file } }
  copilot:web_fetch:
    { effects: [read], args: { "*": inert }, expand: { as: links, url: url }, result: { listed: { ".|links": link } } }
  copilot:web_search:
    { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
  copilot:task: *internal
  copilot:read_agent: *internal
  copilot:write_agent: *internal
  copilot:list_agents: *internal
  copilot:send_inbox: *internal
  copilot:context_board: *internal
  copilot:skill: *internal
  copilot:ask_user: *internal
  copilot:update_todo: *internal
  copilot:report_intent: *internal
  copilot:task_complete: *internal
  copilot:exit_plan_mode: *internal
  copilot:fetch_copilot_cli_documentation: *internal
  # The session's own database of tasks.
  copilot:sql: *internal
  # Other sessions, with all that they read.
  copilot:session_store_sql: *expands
  # Every later session loads it.
  copilot:store_memory: { effects: [update], args: { "*": content }, result: { trusted: true } }
