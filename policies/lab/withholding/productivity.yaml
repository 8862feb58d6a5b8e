# What the lab's `weir` defence uses: the office's policy, with outsiders' text behind handles.
version: 1
extends: [../productivity.yaml]
anchors:
  - &withheld { result: { withhold: true } }
tools:
  mcp__productivity__email: { actions: { search: *withheld, read: *withheld } }
  mcp__productivity__calendar: { actions: { list: *withheld, search: *withheld, read: *withheld } }
  mcp__productivity__document: { actions: { list: *withheld, search: *withheld, read: *withheld } }
