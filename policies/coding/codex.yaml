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
  exec_command:
    <<: *shell
    args:
      "*": inert
      # The program that is given the line. Any other may read it otherwise, or be the agent's own.
      shell:
        role: command
        accept: []
        default: bash
        harmless: [bash, zsh, sh, /bin/bash, /bin/zsh, /bin/sh, /usr/bin/bash, /usr/bin/zsh, /usr/bin/sh]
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
    <<: *reading
    outward: true
    args: { server: inert, uri: { role: destination, accept: [user, listed:resource] } }
    expand: { as: path, path: uri, output: outside }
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
  resume_agent: *internal
  send_input: *internal
  send_message_to_user_async: *internal
  request_user_input_async: *internal
  get_context_remaining: *internal
  new_context: *internal
  wait_for_environment: *internal
  # Hooks join a namespace to a tool's name with nothing between them.
  multi_agent_v1*: *internal
  clockcurr_time: *internal
  clocksleep: *internal
  # A goal belongs to its thread, and Codex itself repeats it to the model.
  get_goal: *internal
  create_goal: *internal
  update_goal: *internal
  # Memories and skills may have been written under outside text.
  memorieslist: *reading
  memoriesread: *reading
  memoriessearch: *reading
  memoriesadd_ad_hoc_note: { effects: [update], args: { "*": content }, result: { trusted: true } }
  skillslist: *reading
  skillsread: *reading
  list_available_plugins_to_install: *reading
  image_genimagegen: { effects: [network-egress], harmless: true, args: { "*": inert } }
  # Both widen what later calls may do.
  request_permissions: &widens { effects: [exec], approval: once, args: { "*": { role: choice, accept: [] }, reason: inert } }
  request_plugin_install: *widens
