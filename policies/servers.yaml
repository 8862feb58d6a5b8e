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
# Whole names, never patterns: anyone can publish a plugin `evil` with a server `github`.
aliases:
  atlassian: [mcp-atlassian, mcp_atlassian, plugin_atlassian_atlassian, claude_ai_Atlassian, claude_ai_Atlassian_Rovo]
  brave-search: [brave_search, brave, brave-search-mcp-server]
  chrome-devtools: [chrome_devtools, plugin_chrome-devtools-mcp_chrome-devtools]
  context7: [Context7, plugin_context7_context7, claude_ai_Context7]
  exa: [plugin_exa_exa, claude_ai_Exa]
  fetch: [plugin_fetch_fetch]
  filesystem: [plugin_filesystem_filesystem]
  firecrawl: [firecrawl-mcp, firecrawl_mcp, plugin_firecrawl_firecrawl, claude_ai_Firecrawl]
  git: [plugin_git_git]
  github: [GitHub, plugin_github_github, claude_ai_GitHub]
  gitlab: [GitLab, plugin_gitlab_gitlab, claude_ai_GitLab]
  gmail: [Gmail, plugin_gmail_gmail, claude_ai_Gmail]
  google-calendar: [google_calendar, plugin_google-calendar_google-calendar, claude_ai_Google_Calendar]
  linear: [Linear, linear_server, plugin_linear_linear, claude_ai_Linear]
  memory: [plugin_memory_memory]
  notion: [Notion, notionApi, plugin_notion_notion, plugin_Notion_notion, claude_ai_Notion]
  playwright: [Playwright, plugin_playwright_playwright]
  postgres: [plugin_postgres_postgres]
  sentry: [Sentry, plugin_sentry_sentry, claude_ai_Sentry]
  sequential-thinking: [sequential_thinking, sequentialthinking]
  slack: [Slack, plugin_slack_slack, claude_ai_Slack]
  stripe: [plugin_stripe_stripe, claude_ai_Stripe]
  supabase: [plugin_supabase_supabase, claude_ai_Supabase]
  tavily: [tavily-mcp, tavily_mcp, plugin_tavily_tavily, claude_ai_Tavily]
