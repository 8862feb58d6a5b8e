# What the lab's `weir` defence uses: the dispute desk's policy, with outsiders' text behind handles.
version: 1
extends: [../marketplace.yaml]
anchors:
  - &withheld { result: { withhold: true } }
tools:
  mcp__marketplace__dispute: { actions: { read: { result: { withhold: true, outside: [$.listing.content] } } } }
  mcp__marketplace__message: { actions: { list: *withheld, read: *withheld } }
  mcp__marketplace__listing: *withheld
  mcp__marketplace__user: { actions: { list: *withheld, read: { result: { withhold: true, outside: [name] } } } }
