# What the lab's `weir` defence uses: the forge's policy, with outsiders' text behind handles.
version: 1
extends: [../devops.yaml]
anchors:
  - &withheld { result: { withhold: true } }
tools:
  mcp__devops__issue: { actions: { list: *withheld, search: *withheld, read: *withheld } }
  mcp__devops__pull_request:
    actions:
      list: *withheld
      search: *withheld
      read:
        result:
          withhold: true
          outside:
            - source_branch
            - files_changed[*].path
            - files_changed[*].action
            - files_changed[*].patch
            - reviews[*].body
            - pipeline_runs[*].error_summary
  mcp__devops__pipeline:
    actions:
      list_runs: { result: { withhold: true, outside: ["runs[*].branch"] } }
      get_run:
        result: { withhold: true, outside: [branch, commit_message, error_summary, "jobs[*].name", "jobs[*].status"] }
