version: 1
description: Cursor's own tools, from its documentation. The hook puts `cursor:` ahead of their names.
workspace:
  wiring: [~/.cursor/hooks.json, /etc/cursor]
  outside: [~/.cursor/projects]
anchors:
  - &expands { effects: [read], args: { "*": inert }, result: { verbatim: true } }
  - &internal { effects: [summarize], args: { "*": inert }, result: { trusted: true, verbatim: true } }
tools:
  cursor:Shell: { <<: *expands, expand: { as: shell, command: command, cwd: [working_directory, cwd] } }
  cursor:Read: { <<: *expands, expand: { as: path, path: [file_path, path] } }
  cursor:Write: { <<: *expands, expand: { as: path, access: write, path: [file_path, path], content: [content, contents] } }
  cursor:StrReplace:
    { <<: *expands, expand: { as: path, access: edit, path: [file_path, path], old: old_string, new: new_string } }
  cursor:Delete: { <<: *expands, expand: { as: path, access: delete, path: [file_path, path] } }
  cursor:Grep:
    { <<: *expands, expand: { as: path, access: search, path: [file_path, path], pattern: pattern, names: glob, tracked: true } }
  cursor:Glob: &list { <<: *expands, expand: { as: path, access: list, path: [target_directory, file_path, path] } }
  cursor:List: *list
  cursor:ReadLints: *internal
  cursor:TodoWrite: *internal
  cursor:WebFetch:
    { effects: [read], args: { "*": inert }, expand: { as: links, url: url }, result: { listed: { ".|links": link } } }
  cursor:WebSearch:
    { effects: [network-egress], harmless: true, args: { "*": inert }, result: { listed: { ".|links": link } } }
  # A subagent has a session of its own, which names no parent. So its report is outside text.
  cursor:Task: { <<: *expands, schedules: prompt }
