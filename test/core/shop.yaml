version: 1
known:
  colleague: ["*@acme.example"]
budgets:
  - { effects: [financial], calls: 2 }
tools:
  inbox:
    effects: [read]
    result:
      records: "$[*]"
      trusted: [from]
      when:
        - if: { from: { known: colleague } }
          trusted: [body]
          vouch: { "body|addresses": friend }
  order:
    effects: [read]
    args: { id: inert }
    result: { trusted: [id, buyer, total], record: { kind: order, id: id } }
  card: { effects: [read], result: { trusted: [number], private: [number] } }
  create: { effects: [create], harmless: true, args: { title: { role: content, original: ask } }, result: { trusted: [id], own: { id: note } } }
  remove: { effects: [delete], args: { id: { accept: [note] } } }
  jot: { effects: [create], harmless: true, args: { text: { role: content, original: cut } } }
  wipe: { effects: [delete] }
  send: { effects: [export], args: { to: { role: destination, accept: [friend] }, body: content } }
  refund:
    effects: [financial]
    args: { order: inert, to: inert, amount: { max: 100 } }
    harmless: true
    requires:
      - { record: order, id: order, that: { buyer: { arg: to }, total: { atLeast: { arg: amount } } } }
    changes: [{ record: order, id: order }]
