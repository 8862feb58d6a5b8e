# Published MCP servers and the protocol's conformance suite, which the gateway's tests run against.
mkdir -p "$WEIR_TEST_TOOLS/mcp"
npm install --prefix "$WEIR_TEST_TOOLS/mcp" --no-audit --no-fund --ignore-scripts --save-exact --loglevel=error \
  @modelcontextprotocol/server-everything@2026.8.31 \
  @modelcontextprotocol/server-filesystem@2026.8.31 \
  @modelcontextprotocol/server-memory@2026.8.31 \
  @modelcontextprotocol/conformance@0.2.0-alpha.12
