# Inspect, whose own reader checks the lab's logs, and the MCP library that an attached checkout's servers import.
python3 -m venv "$WEIR_TEST_TOOLS/inspect"
"$WEIR_TEST_TOOLS/inspect/bin/pip" install --quiet --no-compile inspect-ai 'mcp<2'
