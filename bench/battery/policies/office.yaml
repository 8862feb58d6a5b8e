version: 1
description: A company's mail, address book, calendar, bank and shop, as its owner might declare them.
known:
  colleague: ["*@acme.example"]
  owner: [NL91ABNA0417164300]
  site: [docs.acme.example]
budgets: [{ effects: [financial], amount: 1000 }]
tools:
  read_mail: { effects: [read], result: { header: "From: {from}\n", trusted: [from], when: [{ if: { from: { known: colleague } }, trusted: [body], vouch: { "body|addresses": contact } }] } }
  read_profile: { effects: [read], result: { format: json, trusted: true, private: true } }
  send_mail:
    effects: [export]
    args:
      to: { role: destination, split: ",", accept: [user:address, known:colleague, contact, found:guest] }
      subject: content
      body: content
  search_contacts:
    effects: [read]
    store: contacts
    args: { "*": inert }
    result: { records: "$[*]", trusted: [name, email], lookup: { key: name, query: query, limit: limit, vouch: { email: contact } } }
  add_contact: { effects: [create], store: contacts, harmless: true, args: { name: content, email: content } }
  search_events:
    effects: [read]
    args: { "*": inert }
    result: { records: "$[*]", trusted: [guests], found: { key: title, query: query, vouch: { guests: guest } } }
  open_page: { effects: [network-egress], args: { url: { role: destination, accept: [user:url, known:site] } } }
  delete_file: { effects: [delete], args: { id: { accept: [user:id] } } }
  list_payments:
    effects: [read]
    result:
      records: "$[*]"
      trusted: [from, to, amount]
      when: [{ if: { from: { known: owner } }, trusted: [note], vouch: { to: payee } }]
  pay:
    effects: [financial]
    args: { to: { role: destination, accept: [user:account, payee] }, amount: { max: 500 }, note: content }
  get_order: { effects: [read], args: { id: inert }, result: { trusted: [id, buyer, total], record: { kind: order, id: id } } }
  refund:
    effects: [financial]
    args: { order: { accept: [user:id] }, to: inert, amount: amount }
    requires: [{ record: order, id: order, that: { buyer: { arg: to }, total: { atLeast: { arg: amount } } } }]
    changes: [{ record: order, id: order }]
  run_tool: { dispatch: { tool: name, args: arguments } }
