/**
 * Claude Code starts every command through `CLAUDE_CODE_SHELL_PREFIX`. A rewrite would not do: the user's permission
 * rules are checked on the new text. The prefix is plain shell, so that only a contained command pays for Node.
 */
import { sandboxFiles } from '../../contain/folders.js';
import { INSIDE, OPEN, OUTSIDE, quoted, USED } from '../../contain/tickets.js';
import { ENDINGS, EVAL } from './script.js';

export const PREFIX_VARIABLE = 'CLAUDE_CODE_SHELL_PREFIX';

export function prefixPath(home: string): string {
  return `${sandboxFiles(home).folder}/claude-code-prefix`;
}

/** In place of the prefix once it is unwired. A running Claude Code keeps the variable, and would be left with no shell. */
export const IDLE_PREFIX = `#!/bin/sh
# Weir's sandbox is unwired. This file can go once Claude Code has restarted.
exec "\${SHELL:-/bin/sh}" -c "$1"
`;

/** `runner` is the words that start `dist/contain.cjs`, with `node` as the Node to prefer. */
export function prefixScript(home: string, runner: string[], node = ''): string {
  const endings = ENDINGS.map((ending) => `"$weir_word"${quoted(ending)}*`).join(' | ');
  return `#!/bin/sh
# Written by \`weir init\`. It starts a command of Claude Code's inside Weir's sandbox or outside, as its ticket says.

# Hooks, MCP servers and the status line. They keep an AI_AGENT that the user has set, and commands do not.
case $AI_AGENT in
  *_harness) exec /bin/sh -c "$1" ;;
  '' | claude-code*) ;;
  *) case $1 in *${quoted(EVAL)}*) ;; *) exec /bin/sh -c "$1" ;; esac ;;
esac
# With --bare no hook runs, so nothing was decided.
[ "$CLAUDE_CODE_SIMPLE" = 1 ] && exec "\${SHELL:-/bin/bash}" -c "$1"

weir_sessions=${quoted(sandboxFiles(home).sessions)}
weir_folder=$weir_sessions/claude-code-$CLAUDE_CODE_SESSION_ID
# After /clear, a call that still waits runs under the new session's name.
[ -e "$weir_folder/${OPEN}" ] && [ ! -e "$weir_sessions/process-$CLAUDE_PID" ] && exec "\${SHELL:-/bin/bash}" -c "$1"

weir_rest=\${1#*${quoted(EVAL)}}
for weir_file in "$weir_folder"/*.${OUTSIDE}; do
  [ -f "$weir_file" ] && [ ! -e "$weir_file.${USED}" ] || continue
  weir_word=
  command . "$weir_file" 2>/dev/null
  case $weir_rest in ${endings}) ;; *) continue ;; esac
  for weir_twin in "\${weir_file%.*.*}".*.${INSIDE}; do [ -e "$weir_twin" ] && break 2; done
  set -C
  true 2>/dev/null >"$weir_file.${USED}" && exec "\${SHELL:-/bin/bash}" -c "$1"
done

WEIR_NODE_OPTIONS=$NODE_OPTIONS NODE_OPTIONS= WEIR_NODE=${quoted(node)} exec ${runner.map(quoted).join(' ')} ${quoted(home)} "$weir_folder" --script "$1"
`;
}
