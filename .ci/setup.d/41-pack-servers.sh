# The servers whose tool lists the packs are held to. The tests only list tools.
mkdir -p "$WEIR_TEST_TOOLS/packs"
npm install --prefix "$WEIR_TEST_TOOLS/packs" --no-audit --no-fund --ignore-scripts --omit=optional --save-exact --loglevel=error \
  @brave/brave-search-mcp-server@2.1.4 \
  @cocal/google-calendar-mcp@2.6.3 \
  @gongrzhe/server-gmail-autoauth-mcp@1.1.11 \
  @modelcontextprotocol/server-gitlab@2025.4.25 \
  @modelcontextprotocol/server-sequential-thinking@2026.8.31 \
  @notionhq/notion-mcp-server@2.5.2 \
  @sentry/mcp-server@0.39.0 \
  @supabase/mcp-server-supabase@0.13.0 \
  @upstash/context7-mcp@4.7.1 \
  @zereight/mcp-gitlab@2.1.64 \
  chrome-devtools-mcp@1.13.0 \
  exa-mcp-server@3.4.1 \
  firecrawl-mcp@3.22.2 \
  tavily-mcp@0.2.22
# They need different versions of the protocol's library.
python3 -m venv "$WEIR_TEST_TOOLS/packs/reference"
"$WEIR_TEST_TOOLS/packs/reference/bin/pip" install --quiet --no-compile mcp-server-git==2026.10.19 mcp-server-fetch==2026.10.24
python3 -m venv "$WEIR_TEST_TOOLS/packs/atlassian"
"$WEIR_TEST_TOOLS/packs/atlassian/bin/pip" install --quiet --no-compile mcp-atlassian==0.23.1
