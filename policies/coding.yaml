version: 1
tools:
  Bash:
    effects: [read]
    args: { "*": inert }
    expand: { as: shell, command: command }
