// Written by the build, from each host's `place`.

/** Where the hosts keep their hooks: a folder in the user's home, the variable that moves it, and a file in it. */
export const HOST_WIRING: [string, string, string][] = [
  ['.claude', 'CLAUDE_CONFIG_DIR', 'settings.json'],
  ['.codex', 'CODEX_HOME', 'hooks.json'],
  ['', 'GEMINI_CLI_HOME', '.gemini/settings.json'],
  ['.copilot', 'COPILOT_HOME', 'hooks/weir.json'],
  ['.config', 'XDG_CONFIG_HOME', 'opencode/plugins/weir.js'],
  ['.cursor', '', 'hooks.json'],
];
