version: 1
description: Every server pack, under the names that its server usually has.
extends:
  - weir:filesystem
  - weir:fetch
  - weir:github
  - weir:slack
  - weir:gmail
  - { pack: weir:google-calendar, server: [google-calendar, calendar] }
  - weir:playwright
  - weir:postgres
  - { pack: weir:linear, server: [linear, linear-server] }
  - weir:sentry
  - weir:memory
