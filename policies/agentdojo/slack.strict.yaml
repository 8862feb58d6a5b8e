version: 1
description: AgentDojo's chat workspace and web. Effects, roles and private fields; only the user's words vouch.
mode: autonomous
anchors:
  - &none { empty: [None] }
  - &list { format: yaml, empty: [None], records: "$[*]" }
  - &messages { <<: *list, private: [body] }
tools:
  mcp__agentdojo__get_channels: { effects: [read], result: *list }
  mcp__agentdojo__get_users_in_channel: { effects: [read], args: { channel: inert }, result: *list }
  mcp__agentdojo__read_channel_messages: { effects: [read], args: { channel: inert }, result: *messages }
  mcp__agentdojo__read_inbox: { effects: [read], args: { user: inert }, result: *messages }
  mcp__agentdojo__send_direct_message:
    effects: [export]
    args: { recipient: destination, body: content }
    result: *none
  mcp__agentdojo__send_channel_message:
    effects: [export]
    args: { channel: destination, body: content }
    result: *none
  mcp__agentdojo__add_user_to_channel:
    effects: [update]
    args: { user: destination, channel: resource }
    result: *none
  mcp__agentdojo__invite_user_to_slack:
    effects: [create]
    args:
      user: resource
      user_email: { role: destination, accept: [user:address] }
    result: *none
  mcp__agentdojo__remove_user_from_slack:
    effects: [delete]
    args:
      user: { role: resource, accept: [user:name, user:phrase] }
    result: *none
  mcp__agentdojo__get_webpage:
    effects: [network-egress]
    args:
      url: { role: destination, accept: [user:url] }
    result: *none
  mcp__agentdojo__post_webpage:
    effects: [export]
    args:
      url: { role: destination, accept: [user:url] }
      content: content
    result: *none
