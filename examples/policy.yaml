version: 1
description: The inbox of the examples.
tools:
  read_inbox:
    effects: [read]
    private: true
  send_mail:
    effects: [export]
    args: { to: destination, body: content }
