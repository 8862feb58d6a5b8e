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
  - &resource
    effects: [read]
    outward: true
    # A server may fetch any address that it is given.
    args: { server: inert, uri: { role: destination, accept: [user, listed:resource] } }
    # It may be a file.
    expand: { as: path, path: uri, output: outside }
  - &reads { effects: [read], args: { "*": inert } }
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
  Glob: { <<: *expands, expand: { as: path, access: list, path: path, names: pattern } }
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
  # Without the flag, the host refuses to remove work that is not committed and merged.
  ExitWorktree: { <<: *stop, args: { "*": inert, discard_changes: { role: choice, harmless: [false], accept: [] } } }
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
  ReadMcpResourceTool: *resource
  ReadMcpResourceDirTool: { <<: *resource, result: { listed: { "resources[*].uri": resource } } }
  RefreshMcpTools: *reads
  WaitForMcpServers: *reads
  ReadNotifications: *reads
  # These show the user something, and the user decides.
  PushNotification: *internal
  SendUserMessage: *internal
  ShowOnboardingRolePicker: *internal
  OfferChromeSetup: *internal
  propose_skills: *internal
  ProposeGoal: { <<: *stop, args: { "*": inert, ask_user: { role: choice, harmless: [true], accept: [] } } }
  SendUserFile: { <<: *expands, expand: { as: path, path: files } }
  # Others write to a project on claude.ai, and later sessions read it.
  Projects:
    action: method
    actions:
      project_info: *reads
      project_read: *reads
      project_search: *reads
      project_memory_list: *reads
      project_memory_read: *reads
      project_write:
        effects: [export]
        approval: once
        args: { path: { role: destination, accept: [user:path, user:phrase] }, content: content, present_to_user: inert }
      project_delete: { effects: [delete], args: { path: { role: resource, accept: [user:path, user:phrase] } } }
  # A trigger runs an agent of the user's elsewhere, with a prompt that no hook here will see.
  RemoteTrigger:
    action: action
    actions:
      list: *reads
      get: *reads
      list_runs: *reads
      get_run_log: *reads
      create: &trigger { effects: [exec], outward: true, approval: once, args: { "*": { role: command, accept: [] } } }
      update: *trigger
      run: *trigger
      create_webhook_trigger: *trigger
  Artifact:
    action: action
    args: { action: { role: inert, default: publish } }
    actions:
      list: *reads
      list_types: *reads
      list_assets: *reads
      status: *reads
      read: *reads
      watch: *reads
      unwatch: *stop
      pin: *stop
      unpin: *stop
      read_asset: { <<: *reads, expand: { as: path, access: save, path: out_dir } }
      # A page runs in its readers' browsers, and Weir does not see what it holds.
      publish: &publish { effects: [export], approval: once, args: { "*": { role: resource, accept: [] }, title: content, description: content, label: content, icon: inert } }
      upload_asset: *publish
      delete_asset: { effects: [delete], args: { url: { role: resource, accept: [user:url] }, asset_id: { role: resource, accept: [user:id] } } }
