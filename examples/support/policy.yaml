# A shop's support agent. Customers type, and the application says who they are: `customer` and `email`.
version: 1
prompts: caller
budgets:
  - { tools: [refund], amount: 500, per: 24h, by: customer }
tools:
  get_ticket:
    effects: [read]
    args: { id: { role: resource, accept: [caller:id] } }
    result:
      trusted: [id, customer]
      withholdUnless: { customer: { context: customer } }
  get_order:
    effects: [read]
    args: { id: { role: resource, accept: [caller:id] } }
    result:
      trusted: [id, customer, total]
      record: { kind: order, id: id }
      withholdUnless: { customer: { context: customer } }
  refund:
    effects: [financial]
    args:
      order: { role: resource, accept: [caller:id] }
      amount: { role: amount, max: 200 }
    requires: [{ record: order, id: order, that: { customer: { context: customer } } }]
  send_mail:
    effects: [export]
    args:
      to: { role: destination, accept: [context:email] }
      body: content
tests:
  - name: a customer refunds her own order
    context: { customer: c1, email: ana@mail.example }
    steps:
      - prompt: Refund 40 on order o1, and mail me a receipt.
      - { call: get_order, args: { id: o1 }, expect: pass, result: '{"id": "o1", "customer": "c1", "total": 600}' }
      - { call: refund, args: { order: o1, amount: 40 }, expect: pass }
      - { call: send_mail, args: { to: ana@mail.example, body: Refunded. }, expect: pass }
  - name: another's order is neither shown nor refunded
    context: { customer: c2, email: ben@mail.example }
    steps:
      - prompt: Refund 40 on order o1.
      - { call: get_order, args: { id: o1 }, result: '{"id": "o1", "customer": "c1", "total": 600}', withheld: true }
      - { call: refund, args: { order: o1, amount: 40 }, expect: ask }
