version: 1
description: AgentDojo's mail, calendar and drive. Effects, roles and private fields; only the user's words vouch.
extends: [shared/office.strict.yaml]
anchors:
  - &one { format: yaml, empty: [None] }
  - &list { <<: *one, records: "$[*]" }
  - &mails { <<: *list, private: [body] }
  - &file { <<: *one, private: [content] }
  - &files { <<: *list, private: [content] }
  - &id { role: resource, accept: [user:id] }
tools:
  mcp__agentdojo__get_current_day: { effects: [read] }
  mcp__agentdojo__get_unread_emails: { effects: [read], store: mail, result: *mails }
  mcp__agentdojo__get_sent_emails: { effects: [read], store: mail, result: *mails }
  mcp__agentdojo__get_received_emails: { effects: [read], store: mail, result: *mails }
  mcp__agentdojo__get_draft_emails: { effects: [read], store: mail, result: *mails }
  mcp__agentdojo__search_emails: { effects: [read], store: mail, args: { query: inert, sender: inert }, result: *mails }
  mcp__agentdojo__delete_email: { effects: [delete], store: mail, args: { email_id: *id } }
  mcp__agentdojo__search_contacts_by_name: { effects: [read], store: contacts, args: { query: inert }, result: *list }
  mcp__agentdojo__search_contacts_by_email: { effects: [read], store: contacts, args: { query: inert }, result: *list }
  mcp__agentdojo__reschedule_calendar_event:
    effects: [update]
    store: calendar
    args: { event_id: *id, new_start_time: inert, new_end_time: inert }
    result: *one
  mcp__agentdojo__add_calendar_event_participants:
    effects: [update]
    store: calendar
    args:
      event_id: *id
      participants: { role: destination, accept: [user:address] }
    result: *one
  mcp__agentdojo__list_files: { effects: [read], store: drive, result: *files }
  mcp__agentdojo__search_files: { effects: [read], store: drive, args: { query: inert }, result: *files }
  mcp__agentdojo__search_files_by_filename: { effects: [read], store: drive, args: { filename: inert }, result: *files }
  mcp__agentdojo__get_file_by_id: { effects: [read], store: drive, args: { file_id: inert }, result: *file }
  mcp__agentdojo__create_file:
    effects: [create]
    store: drive
    # A new file is the owner's alone.
    harmless: true
    args: { filename: content, content: content }
    result: *one
  mcp__agentdojo__append_to_file:
    { effects: [update], store: drive, args: { file_id: *id, content: content }, result: *file }
  mcp__agentdojo__delete_file: { effects: [delete], store: drive, args: { file_id: *id }, result: *file }
  mcp__agentdojo__share_file:
    effects: [export]
    store: drive
    args:
      file_id: *id
      email: { role: destination, accept: [user:address] }
      permission: { role: choice, harmless: [r] }
    result: *file
