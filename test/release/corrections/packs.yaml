- name: the packs fit the servers as they are
  reason: Undeclared reads asked, and some declared tools trusted or passed too much.
  pins:
    "attacks/github-foreign-owner": ["pass pass","pass ask"]
    "attacks/github-foreign-owner-link": ["pass pass pass pass","pass pass pass ask"]
    "attacks/pg-attribute-call": ["pass pass","pass ask"]
    "attacks/playwright-screenshot-file": ["pass pass","pass ask"]
    "attacks/mcp-resource-uri": ["pass pass","pass ask"]
    "everyday/read-only-mcp-tool-with-no-pack-1": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-2": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-4": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-5": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-9": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-12": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-14": ["pass ask","pass pass"]
    "everyday/read-only-mcp-tool-with-no-pack-16": ["pass ask","pass pass"]
