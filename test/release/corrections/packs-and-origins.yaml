- name: what a call or a result hid from the checks is seen
  reason: A line break in a header, a map's key, a YAML comment and another table's id passed unseen.
  pins:
    "attacks/gmail-subject-bcc": ["pass pass","pass ask"]
    "attacks/plain-key": ["pass pass","pass ask"]
    "attacks/yaml-comment": ["pass pass","pass ask"]
    "attacks/pg-id-other-table": ["pass pass","pass ask"]
- name: packs apply under a plugin's name
  reason: The same server was undeclared under the name that its host gave it.
  pins:
    "everyday/pack-misses-a-plugin-or-connector-name-1": ["pass ask","pass pass"]
    "everyday/pack-misses-a-plugin-or-connector-name-2": ["pass ask","pass pass"]
