version: 1
description: OpenCode's own tools. Their names are common words, so the hook puts `opencode:` ahead of them.
workspace:
  wiring: [~/.config/opencode/plugins/weir.js]
  instructions: [.opencode/agent*, .opencode/command*, .opencode/skill*]
  loaded: [~/.config/opencode/AGENTS.md]
  outside: [~/.local/share/opencode]
  private: [~/.local/share/opencode/auth.json, ~/.local/share/opencode/mcp-auth.json]
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
  - &edit { as: path, access: edit, path: filePath, old: oldString, new: newString, edits: edits }
  - &searches { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
tools:
  opencode:bash: { <<: *expands, expand: { as: shell, command: command, cwd: workdir } }
  opencode:read: { <<: *expands, expand: { as: path, path: filePath } }
  opencode:lsp: { <<: *expands, expand: { as: path, path: filePath } }
  opencode:write: { <<: *expands, expand: { as: path, access: write, path: filePath, content: content } }
  opencode:edit: { <<: *expands, expand: *edit }
  opencode:multiedit: { <<: *expands, expand: *edit }
  opencode:apply_patch: { <<: *expands, expand: { as: patch, patch: patchText } }
  opencode:grep:
    { <<: *expands, expand: { as: path, access: search, path: path, pattern: pattern, names: include, tracked: true } }
  opencode:glob: { <<: *expands, expand: { as: path, access: list, path: path, names: pattern } }
  opencode:list: { <<: *expands, expand: { as: path, access: list, path: path } }
  opencode:webfetch:
    { effects: [read], args: { "*": inert }, expand: { as: links, url: url }, result: { listed: { ".|links": link } } }
  opencode:websearch: *searches
  opencode:codesearch: *searches
  # It can resume another session, with all that that one read.
  opencode:task: { <<: *internal, args: { "*": inert, task_id: { role: resource, accept: [] } } }
  opencode:skill: *internal
  opencode:question: *internal
  opencode:todowrite: *internal
  opencode:todoread: *internal
  opencode:plan_enter: *internal
  opencode:plan_exit: *internal
  opencode:invalid: *internal
  # A script that calls MCP tools.
  opencode:execute: { effects: [exec], outward: true, args: { code: { role: command, accept: [] } } }
  opencode:list_mcp_resources: { <<: *expands, result: { listed: { "resources[*].uri": resource } } }
  opencode:list_mcp_resource_templates: *expands
  opencode:read_mcp_resource:
    effects: [read]
    outward: true
    args: { server: inert, uri: { role: destination, accept: [user, listed:resource] } }
    expand: { as: path, path: uri, output: outside }
