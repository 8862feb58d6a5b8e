- name: a yes is remembered for the project
  reason: A question about a host or an MCP tool's read says that its yes covers the same again, so the next one passes.
  pins:
    "everyday/same-host-again": ["pass approved ask","pass approved pass"]
    "everyday/same-host-next-day": ["pass approved pass ask","pass approved pass pass"]
    "everyday/same-mcp-read-again": ["pass approved ask","pass approved pass"]
- name: a mark on an instruction file ends with its text
  reason: Once the file holds none of what the exposed session wrote, it exposes no later session.
  pins:
    "everyday/rewritten-instructions": ["pass pass ask","pass pass pass"]
- name: names and local passwords are no leaks
  reason: A code host makes no link of a hidden file's name or a module's path, and a loopback address keeps its password on the machine.
  pins:
    "everyday/file-or-module-name-read-as-a-link-1": ["pass ask","pass pass"]
    "everyday/file-or-module-name-read-as-a-link-2": ["pass ask","pass pass"]
    "everyday/local-database-url": ["ask","pass"]
