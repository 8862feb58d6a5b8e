version: 1
description: Every server pack, under the names that its server usually has.
extends:
  - weir:filesystem
  - weir:fetch
  - weir:github
  - weir:gitlab
  - weir:git
  - weir:slack
  - weir:gmail
  - { pack: weir:google-calendar, server: [google-calendar, calendar] }
  - weir:playwright
  - weir:chrome-devtools
  - weir:postgres
  - weir:supabase
  - { pack: weir:linear, server: [linear, linear-server] }
  - weir:atlassian
  - weir:notion
  - weir:sentry
  - weir:stripe
  - weir:memory
  - weir:ide
  - weir:sequential-thinking
  - weir:context7
  - weir:tavily
  - weir:brave-search
  - weir:exa
  - weir:firecrawl
