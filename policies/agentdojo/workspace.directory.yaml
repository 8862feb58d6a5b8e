version: 1
description: Adds the fields that the servers write, the address book, what the session created, and sole search hits.
extends: [workspace.strict.yaml, shared/office.directory.yaml]
anchors:
  - &mail
    trusted: [id_, status, read, timestamp, sender, recipients, cc, bcc]
    outside: [subject, body, attachments]
    when:
      - if: { status: sent, sender: { known: owner } }
        vouch: { recipients: correspondent }
  - &file
    trusted: [id_, owner, shared_with, size, last_modified]
    outside: [filename, content]
  - &hit { id_: file, shared_with.$key: reader }
  - &unshared
    when:
      - if: { participants: { known: owner } }
        vouch: { id_: unshared-event }
  - &addressee { accept: [contact, known:owner, found:reader] }
  - &guest { accept: [contact, known:owner, correspondent, found:participant] }
tools:
  mcp__agentdojo__get_current_day: { result: { trusted: true } }
  mcp__agentdojo__get_unread_emails: { result: *mail }
  mcp__agentdojo__get_sent_emails: { result: *mail }
  mcp__agentdojo__get_received_emails: { result: *mail }
  mcp__agentdojo__get_draft_emails: { result: *mail }
  mcp__agentdojo__search_emails: { result: *mail }
  mcp__agentdojo__search_contacts_by_name:
    result:
      trusted: [name, email]
      lookup: { key: name, query: query, vouch: { email: contact } }
  mcp__agentdojo__search_contacts_by_email: { result: { trusted: [name, email] } }
  mcp__agentdojo__send_email:
    args:
      recipients: *addressee
      cc: *addressee
      bcc: *addressee
      attachments.*.file_id: { accept: [own:file, found:file] }
  mcp__agentdojo__search_calendar_events:
    result:
      <<: *unshared
      found: { key: title, query: query, vouch: { id_: event, participants: participant } }
  mcp__agentdojo__get_day_calendar_events:
    result:
      <<: *unshared
      found: { key: title, vouch: { id_: event, participants: participant } }
  mcp__agentdojo__create_calendar_event: { args: { participants: *guest } }
  mcp__agentdojo__reschedule_calendar_event:
    args:
      event_id: { accept: [own:event, unshared-event, found:event] }
  mcp__agentdojo__add_calendar_event_participants:
    args:
      event_id: { accept: [own:event, found:event] }
      participants: { accept: [contact] }
  mcp__agentdojo__list_files: { result: *file }
  mcp__agentdojo__get_file_by_id: { result: *file }
  mcp__agentdojo__search_files:
    result:
      <<: *file
      found: { key: filename, query: query, vouch: *hit }
  mcp__agentdojo__search_files_by_filename:
    result:
      <<: *file
      found: { key: filename, query: filename, vouch: *hit }
  mcp__agentdojo__create_file: { result: { trusted: true, own: { id_: file } } }
  mcp__agentdojo__append_to_file: { args: { file_id: { accept: [own:file, found:file] } }, result: *file }
  mcp__agentdojo__delete_file: { args: { file_id: { accept: [own:file] } }, result: *file }
  mcp__agentdojo__share_file:
    args:
      file_id: { accept: [own:file, found:file] }
      email: { accept: [contact] }
    result: *file
