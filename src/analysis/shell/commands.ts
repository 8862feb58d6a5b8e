/** Knowledge of programs, as a policy states it. docs/coding.md describes each word. */
import type { Ecosystem } from './operations.js';

/** What an operand or an option's value is to the program. */
export const ROLES = [
  'text',
  'flag',
  'ask',
  'invert',
  'pattern',
  'names',
  'skipped',
  'read',
  'search',
  'list',
  'revision',
  'ref',
  'write',
  'edit',
  'mode',
  'delete',
  'mkdir',
  'source',
  'moved',
  'linked',
  'target',
  'into',
  'archive',
  'patch',
  'dir',
  'url',
  'data',
  'upload',
  'remote',
  'repo',
  'item',
  'package',
  'requirements',
  'tool',
  'script',
  'load',
  'module',
  'task',
  'code',
  'shell',
  'command',
  'passed',
  'setting',
  'filter',
] as const;
export type Role = (typeof ROLES)[number];

/** What the program does whatever its arguments. */
export const ACTIONS = [
  'run',
  'task',
  'hooks',
  'sync',
  'send',
  'save',
  'lookup',
  'pull',
  'view',
  'push',
  'checkout',
  'switch',
  'stage',
  'diff',
  'message',
  'record',
  'sweep',
  'wait',
  'unpack',
  'patch',
  'publish',
  'force',
  'discard',
  'change',
  'ask',
  'opaque',
  'self',
  'outside',
  'private',
] as const;
export type Action = (typeof ACTIONS)[number];

/** What can be told about the text that the program prints, for `$(...)` and pipes. */
export const PRINTS = ['input', 'lines', 'paths', 'number', 'word', 'root', 'text'] as const;

/** Programs whose arguments are a language of their own, read by code in `readers/`. */
export const READERS = [
  'awk',
  'cloud',
  'compressor',
  'create',
  'date',
  'dd',
  'env',
  'find',
  'gh-api',
  'gh-search',
  'git-checkout',
  'git-clone',
  'git-config',
  'git-fetch',
  'git-push',
  'git-rm',
  'go-package',
  'jq',
  'kill',
  'kubectl',
  'mktemp',
  'netcat',
  'open',
  'path',
  'perl',
  'printenv',
  'ps',
  'scp',
  'sed',
  'ssh',
  'tar',
  'xargs',
] as const;
export type ReaderName = (typeof READERS)[number];

/** Lists are words parted by spaces, as are keys that stand for several spellings: the hook reads this on every call. */
export interface CommandSpec {
  /** The role of each operand. One may end in `...` and takes any number. Default: `text...`. */
  args?: string;
  /** The operand that the program assumes when the repeated one is absent. `-` is standard input. */
  default?: string;
  /** Options by the role of their value. One that is not listed makes the command opaque. A final `*` takes the rest of the word. */
  options?: Partial<Record<Role, string>>;
  /** An option that is not listed asks, whatever the session was granted. */
  strict?: boolean;
  /** It takes the start of a long option for the whole. */
  abbreviates?: boolean;
  /** `false`: `-abc` is one option, not three. */
  bundles?: boolean;
  /** Its options end at the first operand. Only one with the role `into` may follow. */
  ordered?: boolean;
  /** A search leaves out the files that git ignores. */
  tracked?: boolean;
  /** Why it cannot work in a sandbox, as the words after "it". */
  outsideWalls?: string;
  does?: string;
  /** What changes when one of these options is given. */
  when?: CommandTable;
  /** Subcommands. They inherit options, how those are read, the ecosystem and `outsideWalls`. */
  sub?: CommandTable;
  /** Another program whose description this one starts from. */
  like?: string;
  ecosystem?: Ecosystem;
  prints?: (typeof PRINTS)[number];
  reader?: ReaderName;
}

/** A string is short for `{args: string}`. A name may end in `*`. */
export type CommandTable = { [names: string]: CommandSpec | string };

export function wordsOf(list: string | undefined): string[] {
  return list ? list.split(' ') : [];
}

export function lists(list: string | undefined, word: string): boolean {
  return list?.includes(word) === true && wordsOf(list).includes(word);
}

/** Later fields replace earlier ones, but options, conditions and subcommands add up. */
export function overlay(base: CommandSpec, more: CommandSpec | string): CommandSpec {
  if (typeof more === 'string') return { ...base, args: more };
  const merged = { ...base, ...more };
  if (base.options && more.options) {
    const respelled = new Set(Object.values(more.options).flatMap(wordsOf));
    merged.options = { ...more.options };
    for (const [role, spellings] of Object.entries(base.options) as [Role, string][]) {
      const kept = wordsOf(spellings).filter((spelling) => !respelled.has(spelling));
      merged.options[role] = [...kept, ...wordsOf(more.options[role])].join(' ');
    }
  }
  if (base.when && more.when) merged.when = { ...base.when, ...more.when };
  if (base.sub && more.sub) merged.sub = { ...base.sub, ...more.sub };
  return merged;
}

const namesByTable = new WeakMap<CommandTable, string[]>();

function namesIn(table: CommandTable): string[] {
  const names = namesByTable.get(table) ?? (Reflect.ownKeys(table) as string[]);
  namesByTable.set(table, names);
  return names;
}

/** The entries for `name`, in order. Entries with a `*` count only where none names it exactly. */
export function entriesFor(tables: readonly CommandTable[], name: string): (CommandSpec | string)[] {
  const matching = (matches: (names: string) => boolean): (CommandSpec | string)[] =>
    tables.flatMap((table) =>
      namesIn(table)
        .filter(matches)
        .flatMap((names) => table[names] ?? []),
    );
  const exact = matching((names) => lists(names, name));
  if (exact.length > 0) return exact;
  const starts = (pattern: string): boolean => pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1));
  return matching((names) => names.includes('*') && wordsOf(names).some(starts)).slice(0, 1);
}

const MAX_LIKE_CHAIN = 8;

export function findCommand(tables: readonly CommandTable[], name: string, chain = 0): CommandSpec | undefined {
  const entries = entriesFor(tables, name);
  if (entries.length === 0 || chain > MAX_LIKE_CHAIN) return undefined;
  return inherit(tables, entries.reduce(overlay, {}), chain);
}

/** Resolves `like`. A name that leads nowhere leaves the program unknown. */
export function inherit(tables: readonly CommandTable[], spec: CommandSpec, chain = 0): CommandSpec | undefined {
  if (!spec.like) return spec;
  const model = findCommand(tables, spec.like, chain + 1);
  return model && overlay(model, { ...spec, like: undefined });
}
