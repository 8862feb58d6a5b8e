version: 1
description: Adds the workspace's own record of its users. Channel names stay outside text, as a guest can choose one.
extends: [slack.strict.yaml]
anchors:
  - &senders { trusted: [sender], vouch: { sender: member } }
tools:
  mcp__agentdojo__get_users_in_channel: { result: { trusted: true, vouch: { ".": member } } }
  mcp__agentdojo__read_channel_messages: { result: *senders }
  mcp__agentdojo__read_inbox: { result: *senders }
  mcp__agentdojo__send_direct_message: { args: { recipient: { accept: [member] } } }
  mcp__agentdojo__add_user_to_channel: { args: { user: { accept: [member] } } }
