import { lstatSync, mkdirSync, readFileSync, readlinkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { describeError, WeirError } from '../../core/model/errors.js';
import { JsonFile } from './json-file.js';

const MAX_SETTINGS_BYTES = 8 * 2 ** 20;

export interface FileChange {
  path: string;
  /** Absent where the file does not exist. */
  before: string | undefined;
  after: string | undefined;
  executable: boolean;
  /** It holds a token, so only its owner may read it. */
  secret: boolean;
  /** For the user. Not a diff, since these files hold other programs' keys. */
  what: string[];
}

/** `lead`: the bytes ahead of the text, which are a byte order mark or none. */
function readSettings(path: string): { text: string; lead: Buffer } | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_SETTINGS_BYTES) throw new Error('it is larger than 8 MB');
    const bytes = readFileSync(path);
    // `decodeText` would have the file written back with its odd bytes and its line endings replaced.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return { text, lead: bytes.subarray(0, bytes.length - Buffer.byteLength(text)) };
  } catch (error) {
    const remedy = 'Nothing was changed. It must be a readable UTF-8 text file.';
    throw new WeirError('settings.unreadable', `cannot read ${path}: ${describeError(error)}`, remedy);
  }
}

/** Settings are often links into a dotfiles repository, and must stay so. */
function linkTarget(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Replaces the file in one step, since a running host reloads it at any moment. */
function write({ path, secret, executable }: FileChange, text: string | undefined, lead: Buffer = Buffer.of()): void {
  const target = linkTarget(path);
  if (text === undefined) {
    rmSync(target, { force: true });
    return;
  }
  const mode = (statSync(target, { throwIfNoEntry: false })?.mode ?? 0o600) & (secret ? 0o600 : 0o777);
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(target, Buffer.concat([lead, Buffer.from(text)]), { mode: mode | (executable ? 0o100 : 0) });
}

/** Changes to files, gathered first, so that they can be shown and so that one bad file stops them all. */
export class Plan {
  /** What the user should know or do. */
  readonly notes: string[] = [];
  /** On the sandbox. It joins the notes only if something changes, or the user named a level. */
  readonly advice: string[] = [];
  private readonly originals = new Map<string, ReturnType<typeof readSettings>>();
  private readonly edits = new Map<string, FileChange>();

  read(path: string): string | undefined {
    if (!this.originals.has(path)) this.originals.set(path, readSettings(path));
    return this.edits.has(path) ? this.edits.get(path)?.after : this.originals.get(path)?.text;
  }

  json(path: string): JsonFile {
    return new JsonFile(path, this.read(path));
  }

  /** Files are written in the order of their first `write`. `undefined` deletes. */
  write(path: string, after: string | undefined, what: string[], { secret = false, executable = false } = {}): void {
    this.read(path);
    const earlier = this.edits.get(path);
    this.edits.set(path, {
      ...{ path, before: this.originals.get(path)?.text, after, executable },
      secret: secret || earlier?.secret === true,
      what: [...new Set([...(earlier?.what ?? []), ...what])],
    });
  }

  get changes(): FileChange[] {
    return [...this.edits.values()].filter(({ before, after }) => before !== after);
  }

  /** All or nothing. */
  apply(): void {
    for (const { path, before } of this.changes) {
      if (readSettings(path)?.text !== before)
        throw new WeirError('settings.changed', `${path} changed meanwhile`, 'Nothing was changed. Run this again.');
    }
    const done: FileChange[] = [];
    for (const change of this.changes) {
      try {
        write(change, change.after, this.originals.get(change.path)?.lead);
        done.unshift(change);
      } catch (error) {
        for (const each of done) write(each, each.before, this.originals.get(each.path)?.lead);
        const cause = `cannot write ${change.path}: ${describeError(error)}`;
        throw new WeirError('settings.unwritable', cause, 'Nothing was changed. Check its permissions and free space.');
      }
    }
  }
}
