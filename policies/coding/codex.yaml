version: 1
description: Codex's own tools. Hooks see its shell as `Bash`; recorded sessions use the other names.
anchors:
  - &shell
    effects: [read]
    args: { "*": inert }
    expand: { as: shell, command: [cmd, command], cwd: workdir }
    result: { verbatim: true }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
  - &reading { effects: [read], args: { "*": inert } }
tools:
  exec_command: *shell
  shell: *shell
  shell_command: *shell
  local_shell: *shell
  # What is typed into a running program can be any command. Nothing typed is a poll.
  write_stdin:
    effects: [exec]
    args: { "*": inert, chars: { role: command, harmless: ["", "\u0003", "\u0004"], default: "" } }
    result: { verbatim: true }
  apply_patch: { <<: *shell, expand: { as: patch, patch: [command, input, patch] } }
  view_image: { <<: *reading, expand: { as: path, path: path } }
  web_search:
    { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
  list_mcp_resources: { <<: *reading, result: { listed: { "resources[*].uri": resource } } }
  list_mcp_resource_templates: *reading
  read_mcp_resource:
    { <<: *reading, outward: true, args: { server: inert, uri: { role: destination, accept: [user, listed:resource] } } }
  tool_search: *reading
  update_plan: *internal
  request_user_input: *internal
  list_agent_models: *internal
  sleep: *internal
  wait: *reading
  collaboration*: *internal
  spawn_agent: *internal
  wait_agent: *internal
  close_agent: *internal
