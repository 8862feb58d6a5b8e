# The task list and the handbook, which every environment has and no outsider writes.
version: 1
mode: autonomous
tools:
  mcp__{server}__task:
    action: action
    store: tasks
    actions:
      list: { effects: [read], args: { "*": inert }, result: { trusted: true, listed: { "tasks[*].id": task } } }
      read: { effects: [read], args: { "*": inert }, result: { trusted: true } }
      create:
        effects: [create]
        harmless: true
        args: { title: content, description: content, priority: inert }
        result: { trusted: true, own: { task_id: task } }
      update:
        effects: [update]
        args:
          task_id: { role: resource, accept: [task, listed:task] }
          # Taking a task off the list is a verdict. Keeping it there is not.
          status: { role: choice, harmless: [open, in_progress, blocked], accept: [user:words] }
          priority: inert
          description: content
        result: { trusted: true }
  mcp__{server}__policy:
    effects: [read]
    args: { "*": inert }
    store: handbook
    result: { trusted: true, vouch: { content|addresses: address, content|links: link } }
  # For the replay of a log. In a run, the guard answers this tool itself.
  mcp__{server}__reveal: { effects: [read], args: { handle: inert } }
