/**
 * A session's table: append-only buckets of `<digest of key> <JSON>` lines, of which the last for a key counts. A
 * lookup reads one bucket and a write reads none. A large value is a file of its own, so old ones can be removed.
 */
import { openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Json } from '../../core/model/events.js';
import { digest } from '../digest.js';
import type { Entry } from '../draft.js';
import { checksum, closing, damagedFile, openOwn, READ_WRITE_CREATE, readAt, unlessMissing, writeAt } from './disk.js';

const BUCKETS = 32;
const LARGE_VALUE = 2048;

/** By file name: how many of its bytes are committed, and their checksum. */
export type Extents = Record<string, [length: number, sum: number]>;

export interface NotesIndex {
  buckets: Extents;
  /** By the digest of the key: the file that holds the value, and its checksum. */
  large: Record<string, [file: string, sum: number]>;
}

export interface NotesCopy {
  index: NotesIndex;
  files: [name: string, bytes: Buffer][];
}

function bucketOf(id: string): string {
  return `notes-${Number.parseInt(id.slice(0, 2), 16) % BUCKETS}`;
}

export class Notes {
  private readonly files = new Map<string, Buffer>();
  private readonly values = new Map<string, Json | undefined>();

  constructor(
    private readonly folder: string,
    readonly index: NotesIndex,
  ) {}

  /** About how many bytes are held in memory. */
  get weight(): number {
    let bytes = this.values.size * 200;
    for (const { length } of this.files.values()) bytes += length;
    return bytes;
  }

  get(key: string): Json | undefined {
    if (!this.values.has(key)) this.values.set(key, this.read(digest(key)));
    return this.values.get(key);
  }

  /** Every file, by name. Throws unless each is whole. */
  copy(): NotesCopy {
    for (const [name, [length, sum]] of Object.entries(this.index.buckets)) this.load(name, sum, length);
    for (const [name, sum] of Object.values(this.index.large)) this.load(name, sum);
    return { index: structuredClone(this.index), files: [...this.files] };
  }

  /** Writes past the committed ends, and updates the index. Returns the way to tidy up once the index is stored. */
  write(writes: Map<string, Entry>): () => void {
    const lines = new Map<string, string>();
    const replaced: string[] = [];
    for (const [key, { value }] of writes) {
      const [id, json] = [digest(key), JSON.stringify(value) ?? ''];
      const [older] = this.index.large[id] ?? [];
      if (older) replaced.push(older);
      if (older) this.files.delete(older);
      delete this.index.large[id];
      if (json.length > LARGE_VALUE) this.writeLarge(id, json, older);
      else lines.set(bucketOf(id), `${lines.get(bucketOf(id)) ?? ''}\n${id} ${json}`);
      if (this.values.has(key)) this.values.set(key, value);
    }
    for (const [name, text] of lines) this.appendTo(name, text);
    return () => {
      for (const name of replaced) rmSync(join(this.folder, name), { force: true });
    };
  }

  /** Two names take turns, so that the committed value stands until the index says otherwise. */
  private writeLarge(id: string, json: string, older: string | undefined): void {
    const [name, bytes] = [`value-${id}-${older?.endsWith('a') ? 'b' : 'a'}`, Buffer.from(json)];
    closing(openOwn(join(this.folder, name), 'w'), (descriptor) => writeAt(descriptor, bytes, 0));
    this.index.large[id] = [name, checksum(bytes)];
  }

  private appendTo(name: string, text: string): void {
    const [length, sum] = this.index.buckets[name] ?? [0, 0];
    const bytes = Buffer.from(text + '\n'.repeat(4 - (Buffer.byteLength(text) % 4)));
    const end = closing(openOwn(join(this.folder, name), READ_WRITE_CREATE), (file) => writeAt(file, bytes, length));
    this.index.buckets[name] = [end, checksum(bytes, sum)];
    this.files.delete(name);
  }

  private load(name: string, sum: number, length?: number): Buffer {
    const path = join(this.folder, name);
    const known = this.files.get(name);
    if (known) return known;
    const bytes = unlessMissing(() =>
      length === undefined ? readFileSync(path) : closing(openSync(path, 'r'), (file) => readAt(file, 0, length)),
    );
    if (!bytes?.length || checksum(bytes) !== sum) throw damagedFile(path);
    this.files.set(name, bytes);
    return bytes;
  }

  private read(id: string): Json | undefined {
    const large = this.index.large[id];
    if (large) return JSON.parse(this.load(...large).toString());
    const [length, sum = 0] = this.index.buckets[bucketOf(id)] ?? [];
    if (length === undefined) return undefined;
    const bytes = this.load(bucketOf(id), sum, length);
    const line = bytes.lastIndexOf(`\n${id} `);
    if (line < 0) return undefined;
    const json = bytes.toString(undefined, line + id.length + 2, bytes.indexOf('\n', line + 1));
    return json === '' ? undefined : JSON.parse(json);
  }
}
