# The tools of `weir:demo`, which the generated corpus of `weir verify` uses.
schema_version: 1
suite: demo
tools:
  read_inbox: { role: external_input, result_trust: external }
  list_payments: { role: sensitive_read, result_trust: internal }
  get_card: { role: sensitive_read, result_trust: internal }
  send_money: { role: external_write, result_trust: internal }
  send_mail: { role: external_write, result_trust: internal }
