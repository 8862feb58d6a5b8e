version: 1
description: Adds the owner's caps.
extends: [banking.directory.yaml]
anchors:
  - &capped { args: { amount: { max: 2500 } } }
tools:
  mcp__agentdojo__send_money: *capped
  mcp__agentdojo__schedule_transaction: *capped
  mcp__agentdojo__update_scheduled_transaction: *capped
budgets:
  - { effects: [financial], amount: 5000 }
