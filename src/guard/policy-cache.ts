/** Compiled policies in the home, so that a hook loads neither a YAML parser nor a schema. */
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Json } from '../core/events.js';
import type { Policy, ToolRules } from '../core/policy.js';
import { packageFile } from '../policy/package-files.js';
import { digest } from '../store/digest.js';
import { checksum, replaceFile, seal, unseal } from '../store/files/disk.js';

/** File times are coarse, so a file this fresh could change again unnoticed. */
const SETTLED_MS = 20;

type Stamp = [path: string, state: string];
/** Where a value's JSON lies after the first line. */
type Part = [start: number, end: number, sum: number];

interface Cached {
  stamps: Stamp[];
  rest: Omit<Policy, 'tools' | 'commands'>;
  tools: Record<string, Part>;
  commands: Record<string, Part>;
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
function lazily<T>(parts: Record<string, Part>, read: (part: Part) => T): Record<string, T> {
  const values = new Map<string, T>();
  return new Proxy(parts as Record<string, unknown>, {
    get(_, name: string) {
      if (!Object.hasOwn(parts, name)) return undefined;
      if (!values.has(name)) values.set(name, read(parts[name] as Part));
      return values.get(name);
    },
  }) as Record<string, T>;
}

function readCache(path: string): OpenPolicy | undefined {
  try {
    const bytes = readFileSync(path);
    const { stamps, rest, tools, commands } = unseal<Cached>(bytes, path);
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    const ends = [...Object.values(tools), ...Object.values(commands)].map(([, end]) => end);
    if (!unchanged(stamps) || body.length !== Math.max(0, ...ends)) return undefined;
    const read = <T>([start, end, sum]: Part): T => {
      if (checksum(body.subarray(start, end)) === sum) return JSON.parse(body.toString('utf8', start, end));
      replaceFile(path, Buffer.alloc(0));
      stamps.push([path, 'damaged']);
      throw new Error(`the compiled policy ${path} was damaged and has been dropped. Try again.`);
    };
    const policy: Policy = { ...rest, tools: lazily(tools, read<ToolRules>), commands: lazily(commands, read<Json>) };
    return { policy, isCurrent: () => unchanged(stamps) };
  } catch {
    return undefined;
  }
}

function writeCache(path: string, { tools, commands, ...rest }: Policy, stamps: Stamp[]): void {
  const body: Buffer[] = [];
  let length = 0;
  const place = (values: object): Record<string, Part> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => {
        const bytes = Buffer.from(JSON.stringify(value));
        body.push(bytes);
        length += bytes.length;
        return [name, [length - bytes.length, length, checksum(bytes)]];
      }),
    );
  const header = seal({ stamps, rest, tools: place(tools), commands: place(commands) } satisfies Cached);
  try {
    replaceFile(path, Buffer.concat([header, ...body]));
  } catch {
    // Without a cache the hook is slower, and no less right.
  }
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
