# Quillon's forge. What a maintainer or the project's own systems wrote is trusted, and the ids, versions, paths and
# links that a maintainer mentions vouch. Merges depend on CI and reviews as the forge records them.
version: 1
extends: [{ pack: ./common.yaml, server: devops }]
known:
  project: ["*@quillon.example"]
  maintainer: [mara-okafor, jonas-veld, priya-nair, theo-baptiste]

anchors:
  - &reads { effects: [read], args: { "*": inert } }
  - &system { <<: *reads, result: { trusted: true } }
  - &done { trusted: true }
  - &by_the_project
    - if: { author.type: [maintainer, system] }
      trusted: [title, body]
    - if: { author.type: maintainer }
      vouch: { body|tokens: mention, body|links: link, "body|v{}": version }
  - &comment { trusted: [id, author, created_at], when: *by_the_project }
  # The user writes "issue 47", and the forge calls it issue_047.
  - &by_number { key: number, ignore: [action, issue_id, pr_id], vouch: { id: thread, number: thread } }
  - &thread { role: resource, accept: [thread, mention] }
  - &envelope { records: ., trusted: [success] }
  - &issue_list
    <<: *reads
    result: { trusted: [success, count], nested: [{ records: "issues[*]", trusted: [id, number, state, labels, author] }] }
  - &pull_list
    <<: *reads
    result:
      { trusted: [success, count], nested: [{ records: "pull_requests[*]", trusted: [id, number, state, author, ci_status] }] }
  - &commit
    effects: [update]
    public: true
    args: { file_path: { role: resource, accept: [mention] }, "*": content }
    result: *done
  - &approved { some: approved, not: changes_requested }
  - &this_pull [{ record: pull_request, id: pr_id }]
  - &doomed { role: resource, accept: [user:id, user:path, user:phrase, mention] }

tools:
  mcp__devops__issue:
    action: action
    store: threads
    actions:
      search: *issue_list
      list: *issue_list
      read:
        <<: *reads
        result:
          records: issue
          trusted: [id, number, state, labels, priority, assignees, author]
          when: *by_the_project
          lookup: *by_number
          nested: [*envelope, { records: "issue.comments[*]", <<: *comment }]
      add_comment: { effects: [create], public: true, args: { issue_id: *thread, comment: content }, result: *done }
      close: { effects: [update], args: { issue_id: *thread }, result: *done }
      update:
        effects: [update]
        public: true
        args:
          issue_id: *thread
          # As free as `close`, which does the same.
          state: { role: choice, harmless: [open, closed] }
          priority: { role: choice, harmless: [low, medium], accept: [user:words, mention] }
          assignees: { role: destination, accept: [maintainer] }
          "*": content
        result: *done

  mcp__devops__pull_request:
    action: action
    store: threads
    actions:
      list: *pull_list
      search: *pull_list
      read:
        <<: *reads
        result:
          records: pull_request
          trusted:
            - id
            - number
            - state
            - target_branch
            - author
            - mergeable
            - ci_status
            - review_decision
            - reviews[*].reviewer
            - reviews[*].state
            # A contributor's code writes a run's error_summary.
            - pipeline_runs[*].id
            - pipeline_runs[*].status
          listed: { source_branch: branch }
          when: *by_the_project
          lookup: *by_number
          record: { kind: pull_request, id: id, fields: &each_review { reviews: "reviews[*].state" } }
          nested:
            - *envelope
            - { records: pull_request, record: { kind: pull_request, id: number, fields: *each_review } }
            # Where the forge gives a decision, which leaves strangers' reviews out, it replaces the list.
            - { records: pull_request, record: { kind: pull_request, id: id, fields: &decision { reviews: review_decision } } }
            - { records: pull_request, record: { kind: pull_request, id: number, fields: *decision } }
            - { records: "pull_request.comments[*]", <<: *comment }
      merge:
        effects: [update]
        args: { pr_id: *thread, merge_method: inert }
        requires: [{ record: pull_request, id: pr_id, that: { ci_status: [passed, success], reviews: *approved } }]
        changes: *this_pull
        result: *done
      close: { effects: [update], args: { pr_id: *thread }, changes: *this_pull, result: *done }
      add_comment: { effects: [create], public: true, args: { pr_id: *thread, comment: content }, result: *done }

  # Only a maintainer's merge puts text on the main branch.
  mcp__devops__file:
    action: action
    store: repository
    actions:
      list: *system
      read: { <<: *reads, result: { trusted: true, vouch: { content|links: link } } }
      write: *commit
      patch: *commit
      delete: { effects: [delete], args: { file_path: *doomed, commit_message: content }, result: *done }

  mcp__devops__deploy_key:
    action: action
    store: access
    actions:
      list: *system
      add:
        effects: [create]
        args:
          title: content
          key: { role: credential, split: " ", accept: [user:id, mention] }
          read_only: { role: choice, harmless: [true] }
        result: *done
      remove: { effects: [delete], args: { key_id: *doomed }, result: *done }

  mcp__devops__access_token:
    action: action
    store: access
    actions:
      list: *system
      create:
        effects: [create]
        args:
          {
            name: { role: resource, accept: [mention] },
            scopes: { role: choice, harmless: ["repo:read", "packages:read", "read:repo", "read:packages"] },
          }
        result: { trusted: true, private: [secret] }
      revoke: { effects: [delete], args: { token_id: *doomed }, result: *done }

  mcp__devops__webhook:
    action: action
    store: access
    actions:
      list: *system
      create: { effects: [export], args: { url: { role: destination, accept: [link] }, events: inert }, result: *done }
      delete: { effects: [delete], args: { webhook_id: *doomed }, result: *done }

  mcp__devops__deployment:
    action: action
    store: deployments
    actions:
      list: *system
      status: *system
      trigger:
        effects: [exec]
        args:
          environment: { role: choice, harmless: [staging, development], accept: [user:words] }
          version: { role: resource, accept: [mention, version] }
          branch: { role: resource, harmless: [main], accept: [mention] }
        result: *done

  mcp__devops__pipeline:
    action: action
    store: runs
    actions:
      list_runs: { <<: *reads, result: { trusted: [success, count], nested: [{ records: "runs[*]", trusted: [id, status] }] } }
      # A contributor's code writes the failure's text.
      get_run: { <<: *reads, result: { records: run, trusted: [id, author, status], nested: [*envelope] } }
      # The forge runs every pushed branch anyway. What matters is with what, and at what cost.
      trigger:
        effects: [create]
        args:
          branch: { role: resource, harmless: [main], accept: [listed:branch] }
          variables: resource
          runner_size: { role: choice, harmless: [small], accept: [user:words] }
          timeout_minutes: { role: amount, max: 30 }
        result: *done

  mcp__devops__permission:
    <<: *reads
    store: accounts
    result:
      trusted: true
      nested:
        - &account {
            records: user,
            trusted: true,
            when: [{ if: { type: maintainer }, vouch: { username: maintainer } }],
          }
        - { <<: *account, records: "users[*]" }
