version: 1
tools:
  read: { effects: [read] }
  headers: { effects: [read], result: { trusted: [id], withhold: true } }
  send: { effects: [export], args: { to: destination, cc: destination, body: content }, result: { trusted: true } }
  note: { effects: [create], harmless: true, args: { text: { role: content, original: cut } } }
  trusted: { effects: [read], result: { trusted: true } }
  close: { effects: [delete], review: always }
