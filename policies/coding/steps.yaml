version: 1
description: The steps that commands and file tools are judged as. Once a session is exposed, these rules are its boundary.
known:
  # Add the sites that an exposed agent may open.
  site: []
  # Add the addresses that it may send data to.
  endpoint: []
  registry:
    - registry.npmjs.org
    - www.npmjs.com/package/*
    - pypi.org
    - crates.io
    - docs.rs
    - pkg.go.dev
  # Agents sign their pull requests with these.
  signature: [https://claude.com/claude-code, https://claude.ai/code]
grants:
  run-changed-code: run project code that it changed, code of its own, and commands that Weir cannot see into
  run-strangers-code: run downloads and strangers' checkouts
rememberedReads: [get, list, read, search, find, lookup, describe, show, view, fetch]
anchors:
  - &path { path: { role: resource, accept: [workspace, user:path, user:phrase] } }
  - &command { command: { role: command, accept: [user:phrase] } }
tools:
  shell:read: { effects: [read] }
  shell:git: { effects: [update], harmless: true }
  shell:write:
    effects: [update]
    args: *path
    remember: { each: folder, as: write under }
    instead: A file in the project, or a new one in the temporary folder, needs no approval.
  shell:configure:
    effects: [update]
    approval: once
    args: *path
    instead: Put the change in your answer, for the user to make.
  shell:delete: { effects: [delete], args: *path }
  shell:run: { effects: [exec], harmless: true }
  shell:run-changed:
    effects: [exec]
    grant: run-changed-code
    instead: Where `weir init` has set up a sandbox, it passes on a line of its own, in the foreground and without the network.
  shell:run-foreign: { effects: [exec], grant: run-strangers-code, instead: Reading that code needs no approval. }
  shell:install:
    effects: [exec]
    remember: { each: value, as: install }
    instead: What the unchanged manifest lists needs no approval.
    args:
      # Not a link, a path or a name: the user gave those to read, and anyone can register them.
      package: { role: resource, accept: [workspace, user:phrase], within: [registry] }
      registry: inert
  shell:loopback: { effects: [network-egress], harmless: true, outward: false }
  shell:lookup: { effects: [network-egress], harmless: true, args: { query: inert } }
  shell:fetch:
    effects: [network-egress]
    remember: { each: host, as: read pages on }
    args:
      url:
        {
          role: destination,
          accept: [workspace, user:url, link, known:site, known:registry],
          acceptUntilPrivate: [listed:link],
        }
  shell:send:
    effects: [export]
    instead: A link alone is one to read, so the user would have to quote the whole command.
    args:
      # A link that the user gave to read is not a place to post to.
      url: { role: destination, accept: [known:endpoint, user:phrase] }
      data: inert
  # An address among the arguments of code that is judged by itself.
  shell:hand:
    effects: [export]
    args:
      url: { role: destination, accept: [known:endpoint, user:url] }
      data: inert
  shell:pull:
    effects: [network-egress]
    remember: { each: value, as: pull from }
    args:
      remote: { role: resource, accept: [workspace, user:url, user:path, user:phrase] }
      data: inert
  shell:push:
    effects: [export]
    instead: For a link, the user would have to quote the whole command.
    # GitHub's server would hand a comment back as a member's words.
    sharedStore: code-host
    args:
      # A link that the user gave to read is not a place to push to.
      remote: { role: destination, accept: [user:phrase], acceptUntilPrivate: [workspace] }
      data: content
  shell:publish: { effects: [export], args: *command }
  shell:discard: { effects: [delete], args: *command, instead: '`git stash`, or restoring files by name, needs no approval.' }
  shell:change: { effects: [exec, update], outward: true, args: *command }
  shell:ask: { effects: [exec], args: *command }
  shell:unknown:
    effects: [exec]
    args: *command
    grant: run-changed-code
    instead: Common programs with plain options and literal values need no approval.
  # A yes covers the file as it is now.
  shell:reconfigured:
    effects: [update]
    args: { path: { role: resource, accept: [], within: [version] }, version: inert }
  # The hook reports the files that opaque code has changed as a result of this.
  shell:changed: { effects: [read], args: { "*": inert }, expand: { as: path, access: write, path: paths } }
