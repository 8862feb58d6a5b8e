version: 1
description: Adds the fields that the mail and calendar servers write, and what the session created.
extends: [office.strict.yaml]
known:
  owner: [emma.johnson@bluesparrowtech.com]
anchors:
  # Anyone can send an invitation, and so write its title, description and place.
  - &event
    trusted: [id_, start_time, end_time, all_day, status, participants]
    outside: [title, description, location]
tools:
  mcp__agentdojo__search_calendar_events: { result: *event }
  mcp__agentdojo__get_day_calendar_events: { result: *event }
  mcp__agentdojo__create_calendar_event: { result: { trusted: true, own: { id_: event } } }
  mcp__agentdojo__cancel_calendar_event: { args: { event_id: { accept: [own:event] } } }
  mcp__agentdojo__send_email: { result: { trusted: true } }
