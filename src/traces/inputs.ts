/** The files that a list of paths stands for. */
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { WeirError } from '../core/model/errors.js';
import { bytesOf, STANDARD_INPUT } from './bytes.js';
import { recordsOf } from './records.js';
import type { TraceProblem } from './trace.js';
import { fieldsOf, textOf } from './values.js';

export interface Input {
  path: string;
  bytes: number;
  /** The user gave this very path, so it must be a trace. A folder may hold other files too. */
  named: boolean;
  /** Transcripts of subagents, which are part of this file's session. */
  companions: string[];
}

const PACKED = /\.(gz|zstd?)$/;
const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);

class Walk {
  readonly inputs = new Map<string, Input>();
  private readonly visited = new Set<string>();

  constructor(private readonly report: (problem: TraceProblem) => void) {}

  add(path: string, named: boolean): void {
    try {
      const status = statSync(path);
      if (status.isDirectory()) this.addFolder(path);
      else if ((status.isFile() || named) && !this.inputs.get(resolve(path))?.named)
        this.inputs.set(resolve(path), { path, bytes: status.size, named, companions: [] });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      this.report({ source: path, message: code === 'ENOENT' ? 'there is no such file or folder' : message });
    }
  }

  private addFolder(path: string): void {
    // Links may form a loop.
    const real = realpathSync(path);
    if (this.visited.has(real)) return;
    this.visited.add(real);
    const names = new Set(readdirSync(path).sort());
    for (const name of names) {
      // While Codex packs or unpacks a rollout, both forms are there. `gzip -k` leaves both too.
      const isTwin = PACKED.test(name) && names.has(name.replace(PACKED, ''));
      if (!SKIPPED_FOLDERS.has(name) && !isTwin) this.add(join(path, name), false);
    }
  }
}

async function firstSessionId(path: string): Promise<string | undefined> {
  for await (const [record] of recordsOf(path, bytesOf(path)))
    if (record) return textOf(fieldsOf(record.value).sessionId);
  return undefined;
}

/** Claude Code keeps a subagent under `<session>/subagents/`, or in older versions beside the session's file. */
async function parentOf(path: string): Promise<string | undefined> {
  if (!/^agent-.*\.jsonl$/.test(basename(path).replace(PACKED, ''))) return undefined;
  const nested = /^(.*)[\\/]subagents[\\/]/.exec(path)?.[1];
  return `${nested ?? join(dirname(path), (await firstSessionId(path)) ?? '')}.jsonl`;
}

export async function findInputs(paths: string[], report: (problem: TraceProblem) => void): Promise<Input[]> {
  if (paths.length === 0)
    throw new WeirError('trace.missing', 'no trace was given', 'Give files or folders, or - for standard input.');
  const walk = new Walk(report);
  for (const path of paths) {
    if (path === STANDARD_INPUT) {
      walk.inputs.set(path, { path, bytes: 0, named: true, companions: [] });
      continue;
    }
    walk.add(path, true);
    const subagents = join(path.replace(PACKED, '').replace(/\.jsonl$/, ''), 'subagents');
    if (walk.inputs.has(resolve(path)) && isFolder(subagents)) walk.add(subagents, false);
  }
  for (const [key, input] of walk.inputs) {
    const path = await parentOf(key);
    const parent = path && ['', '.gz', '.zst', '.zstd'].map((ending) => walk.inputs.get(path + ending)).find(Boolean);
    if (!parent || parent === input) continue;
    parent.companions.push(input.path);
    parent.bytes += input.bytes;
    walk.inputs.delete(key);
  }
  return [...walk.inputs.values()];
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
