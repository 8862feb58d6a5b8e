version: 1
description: The tools of VS Code's agent, from its documentation and source. The hook puts `vscode:` ahead of their names.
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
  - &read { <<: *expands, expand: { as: path, path: filePath } }
  - &project { <<: *expands, expand: { as: path, access: search, tracked: true } }
  - &names { <<: *expands, expand: { as: path, access: list } }
  - &searches { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
  - &fetch { effects: [read], args: { "*": inert }, expand: { as: links, url: [urls, url] }, result: { listed: { ".|links": link } } }
  # It runs code that Weir cannot see into, and that no sandbox of Weir's holds.
  - &runs { effects: [exec], grant: run-changed-code, args: { "*": inert }, result: { verbatim: true } }
  - &acts { effects: [exec], outward: true, approval: once, args: { "*": { role: command, accept: [user:phrase] } } }
  - &remembers { effects: [update], args: { "*": content } }
tools:
  vscode:run_in_terminal: { <<: *expands, expand: { as: shell, command: command, background: [mode, isBackground] } }
  # What is typed into a running program can be any command.
  vscode:send_to_terminal:
    <<: *acts
    args: { "*": inert, command: { role: command, accept: [user:phrase] } }
    expand: { as: shell, command: command }
  vscode:kill_terminal: { effects: [update], harmless: true, args: { "*": inert } }
  vscode:get_terminal_output: *expands
  vscode:await_terminal: *expands
  vscode:terminal_selection: *expands
  vscode:terminal_last_command: *expands
  vscode:get_task_output: *expands
  vscode:create_and_run_task: *acts
  vscode:run_task: *acts
  vscode:run_vscode_command: *acts
  vscode:install_extension: *acts
  vscode:runTests: *runs
  vscode:run_notebook_cell: *runs
  vscode:test_failure: *expands
  vscode:testFailure: *expands
  vscode:read_file: *read
  vscode:view_image: *read
  vscode:copilot_getNotebookSummary: *read
  vscode:read_notebook_cell_output: *expands
  vscode:list_dir: { <<: *expands, expand: { as: path, access: list, path: path } }
  vscode:file_search: *names
  vscode:test_search: *names
  vscode:read_project_structure: *names
  vscode:get_errors: *names
  vscode:grep_search:
    <<: *expands
    expand: { as: path, access: search, pattern: query, names: includePattern, tracked: true, ignored: includeIgnoredFiles }
  vscode:semantic_search: *project
  vscode:search_workspace_symbols: *project
  vscode:list_code_usages: *project
  vscode:get_search_view_results: *project
  vscode:get_changed_files: *project
  vscode:create_file: { <<: *expands, expand: { as: path, access: write, path: filePath, content: content } }
  vscode:create_directory: { <<: *expands, expand: { as: path, access: write, path: dirPath } }
  vscode:insert_edit_into_file: { <<: *expands, expand: { as: path, access: edit, path: filePath, new: code, quotes: true } }
  vscode:edit_notebook_file: { <<: *expands, expand: { as: path, access: edit, path: filePath, new: newCode } }
  vscode:replace_string_in_file:
    { <<: *expands, expand: { as: path, access: edit, path: filePath, old: oldString, new: newString } }
  vscode:multi_replace_string_in_file:
    <<: *expands
    expand: { as: path, access: edit, path: replacements.*.filePath, edits: replacements, old: oldString, new: newString }
  vscode:editFiles: { <<: *expands, expand: { as: path, access: edit, path: files } }
  vscode:apply_patch: { <<: *expands, expand: { as: patch, patch: input } }
  vscode:fetch_webpage: *fetch
  vscode:open_browser_page: *fetch
  vscode:open_simple_browser: *fetch
  vscode:read_page: *expands
  vscode:screenshot_page: *expands
  vscode:hover_element: *expands
  # The browser may be signed in.
  vscode:navigate_page: *acts
  vscode:click_element: *acts
  vscode:drag_element: *acts
  vscode:type_in_page: *acts
  vscode:handle_dialog: *acts
  vscode:run_playwright_code: *acts
  vscode:github_repo: *searches
  vscode:github_text_search: *searches
  # A subagent's prompt comes back to the hook as if the user had typed it.
  vscode:runSubagent: { <<: *internal, schedules: prompt }
  vscode:search_subagent: *internal
  vscode:explore_subagent: *internal
  vscode:execution_subagent: *internal
  vscode:switch_agent: *internal
  vscode:skill: *internal
  vscode:tool_search: *internal
  vscode:manage_todo_list: *internal
  vscode:vscode_askQuestions: *internal
  vscode:vscode_reviewPlan: *internal
  vscode:vscode_get_confirmation: *internal
  vscode:vscode_get_confirmation_with_options: *internal
  vscode:vscode_get_terminal_confirmation: *internal
  vscode:get_vscode_api: *internal
  vscode:get_project_setup_info: *internal
  vscode:create_new_workspace: *internal
  vscode:create_new_jupyter_notebook: *internal
  vscode:resolve_memory_file_uri: *internal
  vscode:session_store_sql: *expands
  # Later sessions load it, so an exposed one writes only after a yes.
  vscode:memory:
    action: command
    result: { trusted: true }
    actions:
      view: { effects: [read], args: { "*": inert } }
      create: *remembers
      str_replace: *remembers
      insert: *remembers
      rename: *remembers
      delete: *remembers
