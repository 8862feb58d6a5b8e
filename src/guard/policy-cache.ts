/** Compiled policies in the home, so that a hook loads neither a YAML parser nor a schema. */
import { statSync, unlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import type { Json } from '../core/model/events.js';
import type { Policy, ToolRules } from '../core/model/policy.js';
import { serverOf } from '../core/model/tools.js';
import { packageFile } from '../package-files.js';
import { digest } from '../store/digest.js';
import { tidily } from '../store/files/disk.js';
import { type CacheFile, openCacheFile, writeCacheFile } from './cache-file.js';

/** File times are coarse, so a file this fresh could change again unnoticed. */
const SETTLED_MS = 20;
const NEWLINE = 10;
/** Holds the lines that most hooks need, since the servers' tools come last. */
const OPENING_BYTES = 192 * 1024;
const LINE_BYTES = 8 * 1024;
/** What stands before each of the two indexes. No JSON string holds a raw tab. */
const INDEX = ['{"tools":', ',"commands"\t:'] as const;

type Stamp = [path: string, state: string];

/**
 * The file is lines of JSON: the indexes of the tools and commands, this header, and each command and tool. An index gives offsets
 * from the end of the first line, and has a tab before each name, so that one is found without parsing the others.
 */
interface Header {
  stamps: Stamp[];
  rest: Omit<Policy, 'tools' | 'commands'>;
}

interface Once {
  /** The tool of the one event. */
  tool?: string;
}

export interface OpenPolicy {
  policy: Policy;
  /** None of its files has changed since. */
  isCurrent(): boolean;
}

function stateOf(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false });
  return file ? `${file.ctimeMs} ${file.mtimeMs} ${file.size} ${file.ino}` : '';
}

function unchanged(stamps: Stamp[]): boolean {
  return stamps.every(([path, state]) => stateOf(path) === state);
}

/** A hook needs one or two of a thousand tools, so each is looked up and parsed when it is first read. */
function lazily<T>(index: string, read: (offset: number) => T): Record<string, T> {
  const values = new Map<string, T>();
  let all: Record<string, number> | undefined;
  const offsetOf = (name: string | symbol): number | undefined => {
    if (typeof name !== 'string') return undefined;
    if (all) return Object.hasOwn(all, name) ? all[name] : undefined;
    const key = `\t${JSON.stringify(name)}:`;
    const at = index.indexOf(key) + key.length;
    return at < key.length ? undefined : Number.parseInt(index.slice(at, at + 12), 10);
  };
  const get = (name: string): T | undefined => {
    const offset = values.has(name) ? undefined : offsetOf(name);
    if (offset !== undefined) values.set(name, read(offset));
    return values.get(name);
  };
  const has = (name: string): boolean => values.has(name) || offsetOf(name) !== undefined;
  return new Proxy<Record<string, T>>(
    {},
    {
      get: (_, name: string) => get(name),
      has: (_, name: string) => has(name),
      getOwnPropertyDescriptor: (_, name: string) =>
        has(name) ? { get: () => get(name), enumerable: true, configurable: true } : undefined,
      ownKeys() {
        all ??= JSON.parse(index);
        return Object.keys(all as object);
      },
    },
  );
}

/** Gives the line at an offset, without its end. No byte is used before it is checked. */
function linesOf(path: string, file: CacheFile, once?: Once): (at: number) => Buffer {
  const opening = file.read(0, once ? OPENING_BYTES : file.length);
  return (at) => {
    let bytes = opening?.subarray(at);
    for (let length = LINE_BYTES; bytes; length *= 4) {
      const end = bytes.indexOf(NEWLINE);
      if (end >= 0) return bytes.subarray(0, end);
      bytes = at + bytes.length < file.length ? file.read(at, length) : undefined;
    }
    tidily(() => unlinkSync(path));
    throw new WeirError('policy.cache', `the compiled policy ${path} was damaged`, 'Try again: it is made anew.');
  };
}

function readCache(path: string, file: CacheFile, once?: Once): OpenPolicy | undefined {
  try {
    const lineAt = linesOf(path, file, once);
    const first = lineAt(0);
    const start = first.length + 1;
    const read = <T>(offset: number): T => JSON.parse(lineAt(start + offset).toString());
    const { stamps, rest } = read<Header>(0);
    if (!unchanged(stamps)) return undefined;
    const [tools = '', commands = ''] = first.toString().slice(INDEX[0].length, -1).split(INDEX[1]);
    const policy: Policy = { ...rest, tools: lazily(tools, read<ToolRules>), commands: lazily(commands, read<Json>) };
    // Damage that is met here only costs a compilation. Later, it costs the call.
    if (once?.tool !== undefined) void policy.tools[once.tool];
    return { policy, isCurrent: () => unchanged(stamps) };
  } catch {
    return undefined;
  }
}

function writeCache(path: string, { tools, commands, ...rest }: Policy, stamps: Stamp[]): void {
  const lines: string[] = [];
  let length = 0;
  const place = (value: unknown): number => {
    const [offset, line] = [length, `${JSON.stringify(value)}\n`];
    lines.push(line);
    length += Buffer.byteLength(line);
    return offset;
  };
  const indexOf = (values: Record<string, unknown>): string => {
    const names = Object.keys(values);
    const placed = names.toSorted((a, b) => Number(serverOf(a) !== '') - Number(serverOf(b) !== ''));
    const offsets = new Map(placed.map((name) => [name, place(values[name])]));
    return `{${names.map((name) => `\t${JSON.stringify(name)}:${offsets.get(name)}`)}}`;
  };
  place({ stamps, rest } satisfies Header);
  const [ofCommands, ofTools] = [commands, tools].map(indexOf);
  writeCacheFile(path, Buffer.from(`${INDEX[0]}${ofTools}${INDEX[1]}${ofCommands}}\n${lines.join('')}`));
}

/**
 * The policy, from the home's cache where that is current. A process that ends after one event says so with `once`:
 * the file then stays open, and of the servers' tools only those that are asked for are read.
 */
export async function openPolicy(fileOrPack: string, home: string | undefined, once?: Once): Promise<OpenPolicy> {
  const program = packageFile('dist', 'weir.cjs');
  const name = fileOrPack.startsWith('weir:') ? fileOrPack : resolve(fileOrPack);
  const path = home && join(home, 'cache', `policy-${digest(`${program}\0${name}`)}`);
  const file = path ? openCacheFile(path) : undefined;
  const cached = path && file && readCache(path, file, once);
  if (!(cached && once)) file?.close();
  if (cached) return cached;
  const { loadPolicy } = await import('../policy/on-demand.js');
  const began = Date.now();
  const policy = loadPolicy(fileOrPack);
  const stamps = [program, ...policy.files].map((each): Stamp => [each, stateOf(each)]);
  const settled = stamps.every(([, state]) => !(Number.parseFloat(state) > began - SETTLED_MS));
  if (path && settled) writeCache(path, policy, stamps);
  return { policy, isCurrent: () => settled && unchanged(stamps) };
}
