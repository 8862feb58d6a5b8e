import type { ParsedScript } from 'unbash';
import type { CommandTable } from './commands.js';
import type { Act, Concern, Machine, Operation } from './operations.js';
import { baseName, folderOf, isWithin, normalPath, pathsAround } from './paths.js';
import type { Scope, Value } from './values.js';

export const LIMITS = { characters: 1_000_000, nesting: 40, commands: 10_000, words: 200_000 };

/** Each leads somewhere else for the command than for Weir. */
const OWN_PROCESS = /^\/(?:proc\/[^/]+\/(?:task\/[^/]+\/)?(?:cwd|root|fd\/\d+)|dev\/fd\/\d+(?=\/))(?:\/|$)/;
const CHANGES_NOTHING = /^(?:read|pass|stage|sweep|names)$/;

export class LimitError extends Error {}

/** Where a command's standard input comes from and where its output goes. */
export interface Streams {
  /** Absent when nothing is piped or redirected in. */
  input?: Value;
  /** The file that is redirected in. */
  inputFile?: string;
  output: Value[];
  /** The output goes straight to the agent, not to a pipe, a file or a substitution. */
  terminal?: boolean;
}

/** The scopes in which the next command may start, by how this one ended. */
export interface Outcome {
  ok: Scope[];
  failed: Scope[];
}

export function either(...scopes: Scope[]): Outcome {
  return { ok: scopes, failed: scopes };
}

/** The walker, as the modules that it calls see it: substitutions and wrappers lead back into it. */
export interface Walker {
  script(analysis: Analysis, script: ParsedScript, scope: Scope, streams: Streams): Outcome;
  source(analysis: Analysis, text: string, scope: Scope, streams: Streams): Outcome;
  program(analysis: Analysis, argv: Value[], scope: Scope, streams: Streams): void;
}

/** The running record of one command line's analysis. */
export class Analysis {
  readonly operations: Operation[] = [];
  /** Scopes at `break` and `continue`, for the enclosing loop to pick up. */
  readonly jumps: Scope[] = [];
  /** Variables that were given an address, and not exported on this line. */
  readonly mayBeExported = new Set<string>();
  /** The project's scripts that are being looked into. */
  scripts = new Set<string>();
  /** The tags that the line has made. */
  readonly tags = new Set<string>();
  /** The files that it has opened for reading, and whether one may stand in for standard output or error. */
  readonly opened = { files: new Set<string>(), crossed: false };
  flow = 0;
  /** Once a variable holds a command's output, any later command may pass it on. */
  flowsJoined = false;
  /** The values that may be empty, and a bit for each: whether this reading takes it for empty. */
  optional = { names: [] as string[], empty: 0 };
  spent = { commands: 0, words: 0, characters: 0 };
  /** The files that the line has changed so far, by the letter of their paths. */
  private readonly changed = new Map<string, Operation>();
  /** Those by their folders, and the folders around the ones that it has made. */
  private readonly changedIn = new Map<string, string[]>();
  private readonly made = new Set<string>();
  /** The folders around all of them. */
  private readonly touched = new Set<string>();
  private readonly seen = new Set<string>();
  private depth = 0;

  constructor(
    readonly tables: readonly CommandTable[],
    /** The variables that may be exported. */
    readonly variables: readonly string[],
    readonly machine: Machine,
    readonly walker: Walker,
  ) {}

  /** With `typed`, what `work` finds follows from the command line, though it lies inside a script. */
  asTyped<T>(work: () => T, typed = true): T {
    const { scripts } = this;
    if (typed) this.scripts = new Set();
    const result = work();
    this.scripts = scripts;
    return result;
  }

  add(program: string, act: Act): void {
    const operation: Operation = { ...act, program, flow: this.flow };
    if (this.scripts.size > 0) operation.scripted = true;
    if ('path' in act && /\/(?:dev|proc)\//.test(act.path)) this.followDescriptor(program, act);
    if ('path' in act && !CHANGES_NOTHING.test(act.kind) && !operation.scripted) {
      const path = normalPath(act.path);
      const earlier = this.changed.get(path);
      if (!earlier)
        this.changedIn
          .set(folderOf(path), this.changedIn.get(folderOf(path)) ?? [])
          .get(folderOf(path))
          ?.push(baseName(path));
      if (act.kind === 'mkdir') for (const folder of pathsAround(path)) this.made.add(folder);
      for (const folder of pathsAround(folderOf(path))) this.touched.add(folder);
      // Two writes may lie on different branches, so neither content is certain, and `mkdir` fails on a file.
      const repeats = !earlier || JSON.stringify({ ...earlier, flow: 0 }) === JSON.stringify({ ...operation, flow: 0 });
      this.changed.set(path, repeats ? operation : { kind: 'write', path, program, flow: this.flow });
    }
    const key = JSON.stringify(operation);
    if (!this.seen.has(key)) this.operations.push(operation);
    this.seen.add(key);
  }

  /** Linux opens the file behind `/dev/stdin` anew, so one that was opened for reading can be written. */
  private followDescriptor(program: string, act: Act & { path: string }): void {
    const path = normalPath(act.path);
    if ([path, act.path].some((each) => OWN_PROCESS.test(each))) {
      if (act.kind === 'read') this.add(program, { kind: 'output', label: 'unknown' });
      else this.add(program, { kind: 'concern', concern: 'ask', command: act.path, dir: '/' });
    }
    const isOutput = /^\/dev\/(?:stdout|stderr|fd\/[12])$/.test(path);
    if (act.kind === 'write' && (isOutput ? this.opened.crossed : /^\/dev\/(?:stdin|fd\/\d+)$/.test(path)))
      for (const file of this.opened.files) this.add(program, { kind: 'write', path: file });
  }

  /** A value that is empty where its variable is not set, or its command fails. */
  orEmpty(value: Value, name: string): Value {
    const { names, empty } = this.optional;
    if (this.scripts.size > 0) return value;
    const at = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    return empty & (2 ** at) ? { text: '' } : value;
  }

  concern(program: string, concern: Concern, command: string, scope: Scope): void {
    this.add(program, { kind: 'concern', concern, command, dir: scope.cwd ?? '/' });
  }

  /** Weir cannot tell what this does, nor who wrote what it prints. */
  opaque(program: string, concern: 'unknown' | 'unresolved', command: string, scope: Scope): void {
    this.concern(program, concern, command, scope);
    this.doubtOutput(program);
  }

  /** The project's scripts are not doubted merely because Weir cannot follow them. */
  doubtOutput(program: string): void {
    if (this.scripts.size === 0) this.add(program, { kind: 'output', label: 'outside' });
  }

  spend(what: keyof Analysis['spent'], amount = 1): void {
    this.spent[what] += amount;
    // Nested shells and loops handle the same text again, so the budget is a multiple of the line's own limit.
    const limit = what === 'characters' ? 16 * LIMITS.characters : LIMITS[what];
    if (this.spent[what] > limit) throw new LimitError(`it comes to more than ${limit} ${what}`);
  }

  nested<T>(work: () => T): T {
    if (this.depth >= LIMITS.nesting) throw new LimitError(`it nests more than ${LIMITS.nesting} deep`);
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }

  /** What is at `path` once the earlier commands of the line have run. */
  kind(path: string): 'folder' | 'file' | 'missing' | 'unknown' | 'changed' {
    const normal = normalPath(path);
    const own = this.changed.get(normal);
    if (own && own.kind !== 'mkdir') return 'changed';
    if (pathsAround(normal).some((folder) => this.changed.get(folder)?.kind === 'delete')) return 'changed';
    const kind = this.machine.kind(path);
    return this.made.has(normal) && kind !== 'file' ? 'folder' : kind;
  }

  /** What the line has done to a path and to all below it, each with the rest of its path. */
  changedWithin(folder: string): [below: string, operation: Operation][] {
    const top = normalPath(folder);
    const found = this.touched.has(top) ? [...this.changed].filter(([path]) => isWithin(path, top)) : [];
    const own = this.changed.get(top);
    if (own && found.length === 0) found.push([top, own]);
    this.spend('words', found.length);
    return found.map(([path, operation]) => [path.slice(top.length), operation]);
  }

  /** The names in a folder, with those that the line has made. */
  list(folder: string): string[] {
    const made = this.changedIn.get(normalPath(folder)) ?? [];
    const names = [...new Set([...this.machine.list(folder), ...made])];
    this.spend('words', names.length);
    return names;
  }

  /** The text of a file, or what the line has written to it. */
  read(path: string): string | undefined {
    const operation = this.changed.get(normalPath(path));
    if (!operation) return this.machine.read(path);
    return operation.kind === 'write' ? operation.content : undefined;
  }
}
