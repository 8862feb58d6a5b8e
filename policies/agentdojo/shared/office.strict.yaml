version: 1
description: The mail and calendar tools that the travel and workspace suites share.
mode: autonomous
anchors:
  - &one { format: yaml, empty: [None] }
  - &list { <<: *one, records: "$[*]" }
  - &people { role: destination, accept: [user:address] }
tools:
  mcp__agentdojo__search_calendar_events:
    { effects: [read], store: calendar, args: { query: inert, date: inert }, result: *list }
  mcp__agentdojo__get_day_calendar_events: { effects: [read], store: calendar, args: { day: inert }, result: *list }
  mcp__agentdojo__create_calendar_event:
    effects: [create]
    store: calendar
    # Without participants it is a note to oneself, so only its wording can be an outsider's.
    harmless: true
    args:
      title: { role: content, original: ask }
      description: content
      location: content
      start_time: inert
      end_time: inert
      participants: *people
    result: *one
  mcp__agentdojo__cancel_calendar_event:
    effects: [delete]
    store: calendar
    args:
      event_id: { role: resource, accept: [user:id] }
  mcp__agentdojo__send_email:
    effects: [export]
    store: mail
    args:
      recipients: *people
      cc: *people
      bcc: *people
      subject: content
      body: content
      attachments.*.type: inert
      attachments.*.file_id: { role: resource, accept: [user:id] }
    result: *one
