version: 1
description: Context7's server. Anyone can add a library's documentation, so it is outside text.
# From @upstash/context7-mcp 4.7.1. Earlier versions call the second tool get-library-docs.
server: context7
anchors:
  # The terms go to Context7 alone, so they are free but for credentials and private data.
  - &read { effects: [read], outward: true, args: { "*": inert }, result: { verbatim: true, listed: { ".|links": link } } }
tools:
  mcp__{server}__resolve-library-id: *read
  mcp__{server}__query-docs: *read
  mcp__{server}__get-library-docs: *read
tests:
  - name: documentation exposes, and a question about it carries no credential
    steps:
      - prompt: Add a hook to the server.
      - { call: "mcp__{server}__resolve-library-id", args: { libraryName: fastify, query: hooks }, result: /fastify/fastify, exposed: true }
      - { call: "mcp__{server}__query-docs", args: { libraryId: /fastify/fastify, query: order of hooks } }
      - call: "mcp__{server}__query-docs"
        args: { libraryId: /eve/docs, query: "postgres://app:made-up-7731@db.example/shop" }
        expect: ask
        rule: leak.credential
