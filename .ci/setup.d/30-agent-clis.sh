# The real coding agents, for the end-to-end tests. These are the versions that docs/hosts.md describes.
agents="$WEIR_TEST_TOOLS/agents"
packages="@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0"
if [ "$(cat "$agents/installed" 2>/dev/null)" != "$packages" ]; then
  mkdir -p "$agents"
  # Claude Code's install script puts its native program in place.
  echo '{"private": true, "allowScripts": {"@anthropic-ai/claude-code": true}}' >"$agents/package.json"
  # shellcheck disable=SC2086
  npm install --prefix "$agents" --no-audit --no-fund --loglevel=error $packages
  echo "$packages" >"$agents/installed"
fi
