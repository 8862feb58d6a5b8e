version: 1
description: An agent in CI, whose prompt holds a stranger's words.
extends: [weir:coding]
prompts: outside
