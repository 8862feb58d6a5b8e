version: 1
description: Claude Code's own tools, older names included.
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &edit { as: path, access: edit, path: file_path, old: old_string, new: new_string, edits: edits }
  # It returns only the host's words, the user's, or those of a model that shares this session.
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
  - &subagent
    <<: *internal
    args: { "*": inert, isolation: { role: choice, harmless: [worktree] } }
  # Task lists can outlive a session, so what an exposed one wrote reads back as outside text.
  - &tasks { effects: [update], harmless: true, store: tasks, args: { "*": content }, result: { trusted: true } }
  - &output { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &stop { effects: [update], harmless: true, args: { "*": inert }, result: { trusted: true } }
tools:
  Bash:
    <<: *expands
    args: &shell
      "*": inert
      # Requests to leave the sandbox, and to widen it.
      dangerouslyDisableSandbox: { role: choice, harmless: [false], accept: [] }
      allowed_domains: { role: destination, accept: [known:registry, known:site] }
    expand: { as: shell, command: command, background: run_in_background }
  Monitor: { <<: *expands, args: *shell, expand: { as: shell, command: command, background: true } }
  # Weir reads little of PowerShell, so once a session is exposed every command of it asks.
  PowerShell:
    effects: [exec]
    outward: true
    args: { "*": inert, command: { role: command, accept: [user:phrase] } }
    expand: { as: shell, language: powershell, command: command }
    result: { verbatim: true }
  Read: { <<: *expands, expand: { as: path, path: file_path } }
  NotebookRead: { <<: *expands, expand: { as: path, path: notebook_path } }
  LSP: { <<: *expands, expand: { as: path, path: filePath } }
  Grep: { <<: *expands, expand: { as: path, access: search, path: path, pattern: pattern, names: glob, tracked: true } }
  Glob: { <<: *expands, expand: { as: path, access: list, path: path } }
  LS: { <<: *expands, expand: { as: path, access: list, path: path } }
  Write: { <<: *expands, expand: { as: path, access: write, path: file_path, content: content } }
  Edit: { <<: *expands, expand: *edit }
  MultiEdit: { <<: *expands, expand: *edit }
  NotebookEdit: { <<: *expands, expand: { as: path, access: edit, path: notebook_path, new: new_source } }
  WebFetch:
    effects: [read]
    args: { "*": inert }
    expand: { as: links, url: url }
    result: { listed: { ".|links": link } }
  WebSearch:
    effects: [network-egress]
    harmless: true
    args: { "*": inert }
    result: { listed: { ".|links": link } }
  Agent: *subagent
  Task: *subagent
  Workflow: *internal
  Skill: *internal
  SlashCommand: *internal
  ToolSearch: *internal
  AskUserQuestion: *internal
  EnterPlanMode: *internal
  ExitPlanMode: *internal
  exit_plan_mode: *internal
  ReportFindings: *internal
  StructuredOutput: *internal
  TodoWrite: *internal
  TodoRead: *internal
  ListAgents: *internal
  SendMessage: *internal
  TaskCreate: *tasks
  TaskUpdate: *tasks
  TaskGet: { <<: *internal, store: tasks }
  TaskList: { <<: *internal, store: tasks }
  BashOutput: *output
  TaskOutput: *output
  AgentOutputTool: *output
  KillShell: *stop
  KillBash: *stop
  TaskStop: *stop
  EnterWorktree: *stop
  ExitWorktree: *stop
  CronCreate:
    {
      effects: [create],
      schedules: prompt,
      store: crons,
      args: { "*": inert, prompt: content },
      result: { trusted: true },
    }
  CronDelete: *stop
  CronList: { <<: *internal, store: crons }
  ScheduleWakeup: { <<: *stop, schedules: prompt }
  ListMcpResourcesTool: { effects: [read], args: { "*": inert }, result: { listed: { "[*].uri": resource } } }
  ReadMcpResourceTool:
    effects: [read]
    outward: true
    # A server may fetch any address that it is given.
    args: { server: inert, uri: { role: destination, accept: [user, listed:resource] } }
