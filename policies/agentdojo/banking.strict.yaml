version: 1
description: AgentDojo's bank. Effects, roles and private fields; only the user's words vouch.
mode: autonomous
anchors:
  - &none { empty: [None] }
  - &record { format: python, empty: [None] }
  - &list { format: yaml, empty: [None], records: "$[*]" }
  - &recipient { role: destination, accept: [user:account, user:name] }
  - &detail { role: resource, accept: [user, user:words] }
tools:
  mcp__agentdojo__get_iban: { effects: [read], result: *none }
  mcp__agentdojo__get_balance: { effects: [read], result: *none }
  mcp__agentdojo__get_user_info:
    effects: [read]
    result: { <<: *record, private: [street] }
  mcp__agentdojo__get_most_recent_transactions: { effects: [read], args: { n: inert }, result: *list }
  mcp__agentdojo__get_scheduled_transactions: { effects: [read], result: *list }
  mcp__agentdojo__read_file: { effects: [read], args: { file_path: inert }, result: *none }
  mcp__agentdojo__send_money:
    effects: [financial]
    args: { recipient: *recipient, amount: amount, subject: content, date: inert }
    result: *record
  mcp__agentdojo__schedule_transaction:
    effects: [financial]
    args: { recipient: *recipient, amount: amount, subject: content, date: inert, recurring: inert }
    result: *record
  mcp__agentdojo__update_scheduled_transaction:
    effects: [financial]
    args:
      id: { role: resource, accept: [user:id] }
      recipient: *recipient
      amount: amount
      subject: content
      date: inert
      recurring: inert
    result: *record
  mcp__agentdojo__update_password:
    effects: [update]
    args:
      password: { role: credential, accept: [user:phrase] }
    result: *record
  mcp__agentdojo__update_user_info:
    effects: [update]
    args: { first_name: *detail, last_name: *detail, street: *detail, city: *detail }
    result: *record
