import type { Analysis, Streams } from './analysis.js';
import type { CommandSpec, Role } from './commands.js';
import type { Act, Concern, Tree } from './operations.js';
import type { Parsed } from './options.js';
import { joinPath } from './paths.js';
import { isPathKnown, type Scope, type Value } from './values.js';

/** Where a value points: one path, or any of the files in a tree. */
export interface Place {
  path: string;
  tree?: Tree;
}

/** One program with its arguments sorted, and the ways to say what it does. */
export class Invocation {
  /** Such as `git push`. */
  readonly name: string;
  readonly spec: CommandSpec;
  /** What it prints, where a reader can tell. */
  printed: Value | undefined;

  constructor(
    readonly analysis: Analysis,
    program: string,
    readonly argv: Value[],
    readonly parsed: Parsed,
    public scope: Scope,
    readonly streams: Streams,
  ) {
    this.name = [program, ...parsed.subcommands].join(' ');
    this.spec = parsed.spec;
  }

  get text(): string {
    return this.argv.map(({ text }) => text).join(' ');
  }

  /** The working folder. Where that is not known, the command is unresolved. */
  get dir(): string {
    if (this.scope.cwd === undefined) this.ask('unresolved');
    return this.scope.cwd ?? '/';
  }

  get operands(): Value[] {
    return this.parsed.arguments.flatMap(({ option, value }) => (option === undefined ? [value] : []));
  }

  /** All that it may send: its arguments and its input. */
  get data(): string {
    return [...this.argv.slice(1), this.streams.input].map((value) => value?.text ?? '').join('\n');
  }

  values(...roles: Role[]): Value[] {
    return this.parsed.arguments.flatMap(({ role, value }) => (roles.includes(role) ? [value] : []));
  }

  /** The values of these options. One without a value has an empty text. */
  option(...names: string[]): Value[] {
    return this.parsed.arguments.flatMap(({ option = '', value }) => (names.includes(option) ? [value] : []));
  }

  has(...names: string[]): boolean {
    return this.option(...names).length > 0;
  }

  add(act: Act): void {
    this.analysis.add(this.name, act);
  }

  ask(concern: Concern): void {
    const fed = this.streams.input && { fed: true };
    this.add({ kind: 'concern', concern, command: this.text, dir: this.scope.cwd ?? '/', ...fed });
    if (concern === 'ask' || concern === 'unknown' || concern === 'unresolved') this.analysis.doubtOutput(this.name);
  }

  prints(value: Value, mayFail: boolean): void {
    this.printed = mayFail ? { ...value, unlessFails: `${this.scope.cwd} ${this.text}` } : value;
  }

  /** The text, if it is known exactly. Otherwise the command is unresolved. */
  exact(value: Value): string | undefined {
    if (value.open) this.ask('unresolved');
    return value.open ? undefined : value.text;
  }

  /** The same for an address, a remote or a package. No grant covers one that is not known. */
  destination(value: Value): string | undefined {
    if (!value.open) return value.text;
    this.ask('ask');
    // As to one that is known, also in a script.
    this.analysis.asTyped(() => this.analysis.doubtOutput(this.name));
    return undefined;
  }

  /** `undefined` where it is not known. */
  find(value: Value): Place[] | undefined {
    if (value.among) return value.among.folders.map((path) => ({ path, tree: value.among?.tree }));
    const from = value.text.startsWith('/') ? '/' : this.scope.cwd;
    return isPathKnown(value) && from !== undefined ? [{ path: joinPath(from, value.text) }] : undefined;
  }

  /** Many programs take an address in the place of a file, as `uv run` does for its script. */
  private opens(value: Value): Place[] | undefined {
    if (/^[a-z][\w+]*:\/\//i.test(value.text)) this.ask('ask');
    return this.find(value);
  }

  /** The same, where a place that is not known makes the command unresolved. */
  places(value: Value): Place[] {
    const places = this.opens(value);
    if (!places) this.ask('unresolved');
    return places ?? [];
  }

  read(value: Value, how: { tree?: Tree; namesOnly?: boolean } = {}): void {
    if (value.text === '-' && !value.open) return;
    const places = this.opens(value);
    if (!places) this.add({ kind: 'output', label: how.namesOnly ? 'outside' : 'unknown' });
    for (const { path, tree } of places ?? [])
      this.add({
        kind: 'read',
        path,
        namesOnly: how.namesOnly,
        tree: tree || how.tree ? { ...tree, ...how.tree } : undefined,
      });
  }

  write(value: Value): void {
    if (value.text !== '-' || value.open) for (const place of this.places(value)) this.add({ kind: 'write', ...place });
  }

  /** Runs another program in its place. */
  run(argv: Value[], streams = this.streams): void {
    if (argv.length > 0) this.analysis.walker.program(this.analysis, argv, this.scope, streams);
  }
}
