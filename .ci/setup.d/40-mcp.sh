# Published MCP servers and the protocol's conformance suite, which the gateway's and the packs' tests run against.
mkdir -p "$WEIR_TEST_TOOLS/mcp"
npm install --prefix "$WEIR_TEST_TOOLS/mcp" --no-audit --no-fund --ignore-scripts --save-exact --loglevel=error \
  @modelcontextprotocol/server-everything@2026.8.31 \
  @modelcontextprotocol/server-filesystem@2026.8.31 \
  @modelcontextprotocol/server-memory@2026.8.31 \
  @modelcontextprotocol/server-github@2025.4.8 \
  @modelcontextprotocol/server-slack@2025.4.25 \
  @modelcontextprotocol/server-postgres@0.6.2 \
  @playwright/mcp@0.0.86 \
  @modelcontextprotocol/conformance@0.2.0-alpha.12
