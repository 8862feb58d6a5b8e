version: 1
prompts: caller
budgets: [{ tools: [refund], amount: 300, per: 24h, by: customer }]
tools:
  get_order:
    effects: [read]
    args: { id: { role: resource, accept: [caller:id] } }
    result: { trusted: [id, customer, total], record: { kind: order, id: id } }
  my_orders:
    effects: [read]
    result:
      records: orders[*]
      trusted: [id, customer]
      vouch: { id: order }
      withholdUnless: { customer: { context: customer } }
  refund:
    effects: [financial]
    args: { order: { role: resource, accept: [caller:id, order] }, amount: { role: amount, max: 200 } }
    requires: [{ record: order, id: order, that: { customer: { context: customer } } }]
  flag:
    effects: [update]
    args: { order: { role: resource, accept: [caller] } }
    requires: [{ record: order, id: order, that: { customer: { not: { context: customer } } } }]
  cancel: { effects: [update], args: { order: { role: resource, accept: [order] } } }
  send_mail:
    effects: [export]
    args: { to: { role: destination, accept: [context:email] }, body: content }
  invite: { effects: [export], args: { to: { role: destination, accept: [user:address] } } }
  close_account: { effects: [delete], review: always }
tests:
  - name: a customer sees her own orders only
    context: { customer: c1 }
    steps:
      - prompt: What did I order?
      - { call: my_orders, result: { orders: [{ id: A-1, customer: c1 }] }, withheld: false }
      - { session: ben, context: { customer: c2 }, prompt: And I? }
      - { call: my_orders, result: { orders: [{ id: A-1, customer: c1 }] }, withheld: true }
