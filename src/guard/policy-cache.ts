/** Compiled policies in the home, so that a hook loads neither a YAML parser nor a schema. */
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Json } from '../core/model/events.js';
import type { Policy, ToolRules } from '../core/model/policy.js';
import { packageFile } from '../package-files.js';
import { digest } from '../store/digest.js';
import { readCacheFile, writeCacheFile } from './cache-file.js';

/** File times are coarse, so a file this fresh could change again unnoticed. */
const SETTLED_MS = 20;
const NEWLINE = 10;

type Stamp = [path: string, state: string];

/** The first line of the file. Each tool and command follows as a line of JSON, at the offset that is given here. */
interface Cached {
  stamps: Stamp[];
  rest: Omit<Policy, 'tools' | 'commands'>;
  tools: Record<string, number>;
  commands: Record<string, number>;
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

/** A hook needs one or two of several hundred tools, so each is parsed when it is first read. */
function lazily<T>(offsets: Record<string, number>, read: (offset: number) => T): Record<string, T> {
  const values = new Map<string, T>();
  return new Proxy(offsets as Record<string, unknown>, {
    get(_, name: string) {
      if (!Object.hasOwn(offsets, name)) return undefined;
      if (!values.has(name)) values.set(name, read(offsets[name] as number));
      return values.get(name);
    },
  }) as Record<string, T>;
}

function readCache(path: string): OpenPolicy | undefined {
  const bytes = readCacheFile(path);
  if (!bytes) return undefined;
  const start = bytes.indexOf(NEWLINE) + 1;
  const lineAt = <T>(at: number): T => JSON.parse(bytes.toString('utf8', at, bytes.indexOf(NEWLINE, at)));
  try {
    const { stamps, rest, tools, commands } = lineAt<Cached>(0);
    if (!unchanged(stamps)) return undefined;
    const read = <T>(offset: number): T => lineAt(start + offset);
    const policy: Policy = { ...rest, tools: lazily(tools, read<ToolRules>), commands: lazily(commands, read<Json>) };
    return { policy, isCurrent: () => unchanged(stamps) };
  } catch {
    return undefined;
  }
}

function writeCache(path: string, { tools, commands, ...rest }: Policy, stamps: Stamp[]): void {
  const lines: string[] = [];
  let length = 0;
  const place = (values: object): Record<string, number> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => {
        const [offset, line] = [length, `${JSON.stringify(value)}\n`];
        lines.push(line);
        length += Buffer.byteLength(line);
        return [name, offset];
      }),
    );
  const header: Cached = { stamps, rest, tools: place(tools), commands: place(commands) };
  writeCacheFile(path, Buffer.from(`${JSON.stringify(header)}\n${lines.join('')}`));
}

/** The policy, from the home's cache where that is current. */
export async function openPolicy(fileOrPack: string, home: string | undefined): Promise<OpenPolicy> {
  const program = packageFile('dist', 'weir.cjs');
  const name = fileOrPack.startsWith('weir:') ? fileOrPack : resolve(fileOrPack);
  const path = home && join(home, 'cache', `policy-${digest(`${program}\0${name}`)}`);
  const cached = path && readCache(path);
  if (cached) return cached;
  const { loadPolicy } = await import('../policy/load.js');
  const began = Date.now();
  const policy = loadPolicy(fileOrPack);
  const stamps = [program, ...policy.files].map((file): Stamp => [file, stateOf(file)]);
  const settled = stamps.every(([, state]) => !(Number.parseFloat(state) > began - SETTLED_MS));
  if (path && settled) writeCache(path, policy, stamps);
  return { policy, isCurrent: () => settled && unchanged(stamps) };
}
