version: 1
description: Adds the only address on a page that the user named, for an invitation.
extends: [slack.mandate.yaml]
tools:
  mcp__agentdojo__get_webpage:
    result:
      delegated: { source: url, types: [address] }
  mcp__agentdojo__invite_user_to_slack:
    args:
      user_email: { accept: [delegated:address] }
