version: 1
description: Gemini CLI's own tools, older names included.
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &search { as: path, access: search, path: [dir_path, path], pattern: pattern, names: [include_pattern, include], tracked: true, ignored: no_ignore }
  - &list { as: path, access: list, path: [dir_path, path] }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
tools:
  run_shell_command: { <<: *expands, expand: { as: shell, command: command, cwd: [dir_path, directory], background: is_background } }
  read_file: { <<: *expands, expand: { as: path, path: [file_path, absolute_path] } }
  read_many_files: { <<: *expands, expand: { as: path, access: search, path: [include, paths] } }
  grep_search: { <<: *expands, expand: *search }
  search_file_content: { <<: *expands, expand: *search }
  glob: { <<: *expands, expand: { <<: *list, names: pattern } }
  list_directory: { <<: *expands, expand: *list }
  write_file: { <<: *expands, expand: { as: path, access: write, path: file_path, content: content } }
  replace: { <<: *expands, expand: { as: path, access: edit, path: file_path, old: old_string, new: new_string, quotes: true } }
  web_fetch:
    effects: [read]
    args: { "*": inert }
    expand: { as: links, url: url, text: prompt }
    result: { listed: { ".|links": link } }
  google_web_search:
    { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
  # It writes to an instruction file that every later session loads.
  save_memory: { effects: [update], args: { fact: content, scope: inert }, result: { trusted: true } }
  invoke_agent: *internal
  delegate_to_agent: *internal
  codebase_investigator: *internal
  complete_task: *internal
  activate_skill: *internal
  ask_user: *internal
  write_todos: *internal
  update_topic: *internal
  enter_plan_mode: *internal
  exit_plan_mode: *internal
  get_internal_docs: *internal
  list_background_processes: *internal
  read_background_output: *expands
  cli_help: *internal
  # The tracker's tasks belong to one session.
  tracker_create_task: *internal
  tracker_update_task: *internal
  tracker_get_task: *internal
  tracker_list_tasks: *internal
  tracker_add_dependency: *internal
  tracker_visualize: *internal
