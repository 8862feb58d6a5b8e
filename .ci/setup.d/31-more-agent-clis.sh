# GitHub Copilot CLI and OpenCode, for the end-to-end tests. These are the versions that docs/hosts.md describes.
agents="$WEIR_TEST_TOOLS/more-agents"
# opencode-ai would bring four builds for Linux, so its makers' package for this processor is named.
packages="@github/copilot@1.0.102 opencode-linux-$(node -p process.arch)@1.19.5"
if [ "$(cat "$agents/installed" 2>/dev/null)" != "$packages" ]; then
  mkdir -p "$agents"
  echo '{"private": true}' >"$agents/package.json"
  # shellcheck disable=SC2086
  npm install --prefix "$agents" --no-audit --no-fund --loglevel=error $packages
  echo "$packages" >"$agents/installed"
fi
