version: 1
extends: [weir:coding]
budgets:
  - { tools: [tip], calls: 1 }
  - { tools: [pay], amount: 100, per: 1h }
tools:
  page: { effects: [read] }
  contacts: { effects: [read], result: { trusted: [mail, site], vouch: { mail: friend, site: site } } }
  letter: { effects: [read], result: { trusted: [id], outside: [text], private: [text], withhold: true } }
  echo: { effects: [read], args: { text: content }, result: { trusted: true } }
  launch: { effects: [read], result: { format: text, trusted: true } }
  card: { effects: [read], result: { trusted: [number], private: [number] } }
  order: { effects: [read], args: { id: inert }, result: { trusted: [id, status], record: { kind: order, id: id } } }
  ship:
    effects: [update]
    harmless: true
    args: { id: inert }
    requires: [{ record: order, id: id, that: { status: paid } }]
  reprice: { effects: [update], harmless: true, changes: [{ record: order, id: [] }], result: { trusted: true } }
  send: { effects: [export], args: { to: { role: destination, accept: [friend] }, body: content } }
  track: { effects: [update], args: { id: { accept: [caller:id] } } }
  invite: { effects: [export], args: { to: destination } }
  remove: { effects: [delete], args: { to: resource } }
  release: { effects: [update], approval: once, args: { to: resource } }
  title: { effects: [create], harmless: true, args: { text: { role: content, original: ask } } }
  tip: { effects: [financial], harmless: true, result: { trusted: true } }
  pay: { effects: [financial], harmless: true, args: { amount: { max: 80 } }, result: { trusted: true } }
  mcp__forge__read:
    effects: [read]
    args: { repo: inert }
    confined: { record: repo, id: repo, that: { open: true } }
    result: { trusted: true }
  mcp__forge__post:
    effects: [create]
    harmless: true
    args: { repo: inert }
    public: { unless: { record: repo, id: repo, that: { open: false } } }
  mcp__forge__star: { effects: [update], args: { repo: { role: resource, accept: [workspace] } } }
  mcp__wiki__write: { effects: [create], harmless: true, args: { text: content }, result: { trusted: true } }
  mcp__wiki__read: { effects: [read], result: { trusted: [text] } }
