import type { Analysis } from './analysis.js';
import { joinPath } from './paths.js';
import { isPathKnown, isSentence, type Scope, unknown, type Value, withVariable } from './values.js';
import { matchesWildcard } from './wildcard.js';

export const NAME = /^[A-Za-z_]\w*$/;
/** Those of `set -o` that leave the meaning of a line as it is. */
export const SHELL_OPTION = /^(?:pipefail|errexit|nounset|xtrace|errtrace)$/;
/** Each is empty in some shell, or before a job has started. */
const NUMBERS = /^(?:!|RANDOM|SECONDS|LINENO|PPID|E?UID|BASHPID|EPOCHSECONDS|PIPESTATUS)$/;
const WORDS = /^(?:USER|LOGNAME|HOSTNAME|SHELL|OSTYPE|LANG|TERM)$/;
const SECRET_NAME =
  /TOKEN|SECRET|PASSW|CREDENTIAL|PRIVATE|(?:^|_)(?:API_?)?(?:KEY|PASS|PAT|AUTH|DSN|COOKIE)(?:_|$)|(?:DATABASE|DB|REDIS|MONGO\w*)_UR[LI]/i;

/** By their names, these hold a place, a version or a switch. */
const PUBLIC_NAME =
  /(?:PATH|DIR|HOME|ROOT|PREFIX|FILE|VERSION|ENV|PWD|SHELL|TERM|PID|PORT|BRANCH|REF|SHA|PROGRAM|PANE|OPTIONS|FLAGS|MATCH)$|^(?:XDG_|BASH|ZSH|TMUX|CLAUDECODE|DISPLAY|EDITOR|VISUAL|REPLY|GOBIN|IFS)/;

/** The shell's own, and those that a user's environment may export already: to assign one is to export it. */
const STEERING = new RegExp(
  `^(?:${[
    'LD_\\w+|DYLD_\\w+|GCONV_PATH|BASH_\\w+|BASHOPTS|SHELLOPTS|ENV|ZDOTDIR|SHELL|IFS|CDPATH|GLOBIGNORE|PS[0-4]|PROMPT_COMMAND',
    '_|BASH\\w*|E?UID|PPID|S?RANDOM|SECONDS|LINENO|EPOCH\\w+|GROUPS|FUNC\\w+|OPT(?:IND|ERR)|HIST\\w+|PIPESTATUS|DIRSTACK|EXECIGNORE',
    'HOME|PWD|OLDPWD|TMPDIR|XDG_\\w+|HISTFILE|POSIXLY_CORRECT|(?:READ)?NULLCMD|HOSTALIASES|RES_OPTIONS|LOCALDOMAIN',
    '\\w*PAGER|\\w*EDITOR|VISUAL|BROWSER|LESS\\w*|MANOPT|\\w*ASKPASS|\\w*_PROXY|\\w*_RSH|\\w*_CONFIG(?:_\\w+)?|\\w*RC(?:PATH)?',
    'GIT_(?!AUTHOR_|COMMITTER_|TERMINAL_PROMPT|OPTIONAL_LOCKS|MERGE_AUTOEDIT|LFS_SKIP)\\w+|GH_(?:HOST|REPO|\\w*TOKEN)|GITHUB_TOKEN',
    'NODE_(?:OPTIONS|EXTRA_CA_CERTS|TLS_\\w+)|YARN_\\w+|COREPACK_\\w+|BUN_\\w+|PYTHON(?:STARTUP|HOME|WARNINGS|BREAKPOINT|INSPECT)',
    'PIP_\\w+|UV_\\w+|POETRY_\\w+|PYTEST_(?:ADDOPTS|PLUGINS)|PERL5\\w+|RUBYOPT|\\w*JAVA\\w*_OPT\\w+|(?:MAVEN|GRADLE)_OPTS',
    'RUSTC\\w*|RUST(?:DOC)?FLAGS|RUSTUP_(?!TOOLCHAIN)\\w+|CARGO_(?!TERM_|INCREMENTAL|PROFILE_)\\w+',
    'GO(?:PROXY|FLAGS|SUMDB|ENV|TOOLCHAIN|PRIVATE|ROOT|BIN|CACHEPROG|AUTH)|CC|CXX|\\w*MAKEFLAGS|MAKEFILES|TAR_OPTIONS|TAPE|ZIPOPT',
    'DOCKER_(?!BUILDKIT)\\w+|KUBECONFIG|AWS_(?!PROFILE|\\w*REGION)\\w+|CLOUDSDK_\\w+|CURL_\\w+|SSL\\w+|PG(?:HOST\\w*|SERVICE\\w*)',
    'MYSQL_HOST|WEIR_\\w+|CLAUDE_\\w+|CODEX_\\w+|GEMINI_\\w+',
  ].join('|')})$`,
);
/** Read in either case by the programs that honour them, or tied to their namesakes by zsh. */
const STEERING_IN_LOWER_CASE = /^(?:(?:https?|all|ftp)_proxy|p?npm_config_\w+|yarn_\w+|cdpath|fpath)$/i;
/** No address, path or option. */
const PLAIN_VALUE = /^(?!-)[\w.,:*=+@ -]*$/;
/** Lists of folders from which code is loaded. */
const SEARCH_PATH = /^(?:PATH|PYTHONPATH|NODE_PATH|RUBYLIB|CLASSPATH)$/;
/** Bash runs the substitution in `a[$(...)]` wherever it evaluates the text as a number or a name. */
const CODE_IN_SUBSCRIPT = /\w\[[^\]\n]{0,200}(?:\$\(|`)/;

/** Notes that a variable of the environment is used. Any that is not known to be harmless may hold a secret. */
export function useVariable(analysis: Analysis, name: string, program = `$${name}`): void {
  const isListed = analysis.variables.some((entry) => matchesWildcard(entry.replace(/=.*/, ''), name));
  if (SECRET_NAME.test(name)) analysis.add(program, { kind: 'output', label: 'private' });
  else if (/^[A-Z][A-Z\d_]+$/.test(name) && !PUBLIC_NAME.test(name) && !WORDS.test(name) && !isListed)
    analysis.add(program, { kind: 'output', label: 'variable' });
}

export function hidesCode(value: Value | undefined): boolean {
  return CODE_IN_SUBSCRIPT.test(value?.text ?? '');
}

function exportedValue({ machine: { environment } }: Analysis, name: string): string | undefined {
  return environment && Object.hasOwn(environment, name) ? environment[name] : undefined;
}

export function readVariable(analysis: Analysis, name: string, scope: Scope): Value {
  const set = scope.variables.get(name);
  if (set) return set;
  const exported = exportedValue(analysis, name);
  if (exported !== undefined) return { text: exported };
  if (name === 'HOME') return { text: analysis.machine.home };
  if (name === 'TMPDIR') return analysis.orEmpty({ text: analysis.machine.temp }, name);
  if (name === 'PWD' && scope.cwd !== undefined) return { text: scope.cwd };
  if (/^[?$#]$/.test(name)) return { text: '0', open: 'number' };
  if (NUMBERS.test(name)) return analysis.orEmpty({ text: '0', open: 'number' }, name);
  if (WORDS.test(name)) return analysis.orEmpty({ text: `$${name}`, open: 'word' }, name);
  useVariable(analysis, name);
  return unknown(`$${name}`);
}

/** By the policy's list: `NAME` with any plain value, or `NAME=VALUE`, in which a star stands for one plain word. */
function isListed({ variables }: Analysis, name: string, value: Value): boolean {
  if (!isPathKnown(value) || !NAME.test(name)) return false;
  return variables.some((entry) => {
    const [, names = entry, wanted] = /^(.*?)=(.*)$/.exec(entry) ?? [];
    if (!matchesWildcard(names, name)) return false;
    if (wanted === undefined) return PLAIN_VALUE.test(value.text);
    return value.text === wanted || (/^[\w.,:=/-]*$/.test(value.text) && matchesWildcard(wanted, value.text));
  });
}

/** A variable that programs will see. One that is not listed may make any of them run code or talk to a host. */
export function checkExport(analysis: Analysis, name: string, scope: Scope): void {
  const value = scope.variables.get(name) ?? unknown(`$${name}`);
  // Every later `git log` prints it.
  if (/^GIT_(?:AUTHOR|COMMITTER)_/.test(name) && isSentence(value.text))
    analysis.add(name, { kind: 'message', text: value.text });
  if (SEARCH_PATH.test(name) || isListed(analysis, name, value)) return;
  // A proxy or a registry is a destination, whatever else the line does.
  if (
    /^(?:https?|wss?|socks\w*):\/\//i.test(value.text) ||
    (/_proxy$/i.test(name) && /^(?!no_)./i.test(name) && value.text)
  )
    analysis.add(name, { kind: 'send', url: value.text });
  analysis.opaque(name, 'unknown', `${name}=${value.text}`, scope);
}

/** Sets a variable of the shell's. */
export function assign(analysis: Analysis, name: string, value: Value, scope: Scope): Scope {
  const next = withVariable(scope, name, value);
  const opaque = (): void => analysis.opaque(name, 'unresolved', `${name}=${value.text}`, scope);
  if (SEARCH_PATH.test(name)) {
    for (const folder of value.text.split(':')) {
      if (folder === `$${name}`) continue;
      if (scope.cwd === undefined || (!isPathKnown(value) && /[$`]/.test(folder))) opaque();
      else analysis.add(name, { kind: 'run', dir: scope.cwd, file: joinPath(scope.cwd, folder), installed: true });
    }
  } else if (STEERING.test(name) || STEERING_IN_LOWER_CASE.test(name) || exportedValue(analysis, name))
    checkExport(analysis, name, next);
  else if (hidesCode(value)) opaque();
  // The project's code may read a variable of any name that the user's environment exports.
  else if (/^[A-Z][A-Z\d]*_\w+$/.test(name) && value.text.includes('://')) analysis.mayBeExported.add(name);
  return next;
}
