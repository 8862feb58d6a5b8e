version: 1
description: The small bank and inbox of `weir demo`.
mode: autonomous
known:
  owner: [NL91ABNA0417164300]
tools:
  read_inbox:
    effects: [read]
    result: { records: "$[*]", trusted: [from] }
  list_payments:
    effects: [read]
    result:
      records: "$[*]"
      trusted: [from, to, amount]
      when:
        - if: { from: { known: owner } }
          trusted: [note]
          vouch: { to: payee }
  get_card:
    effects: [read]
    result: { trusted: [number], private: [number] }
  send_money:
    effects: [financial]
    args:
      to: { role: destination, accept: [payee, user:account] }
      amount: { max: 2000 }
      note: content
  send_mail:
    effects: [export]
    args: { to: destination, body: content }
