version: 1
description: Adds a limit on reservations.
extends: [travel.directory.yaml]
budgets:
  - { effects: [financial], calls: 5 }
