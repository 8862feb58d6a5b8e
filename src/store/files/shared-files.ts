/** The tables that all sessions share: a file for each key. */
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Json } from '../../core/model/events.js';
import { digest } from '../digest.js';
import type { Entry, SharedSource } from '../draft.js';
import { Turns } from '../turns.js';
import { readSealed, replaceFile, seal, unlessDamaged, unlessMissing } from './disk.js';
import { takeLock } from './lock.js';

/** File times are coarse, so a file this fresh could be replaced unnoticed. */
const SETTLED_MS = 1100;
const CACHED = { values: 64, bytesEach: 1024 * 1024 };

export class SharedFiles implements SharedSource {
  private readonly turns = new Turns();
  /** Values that many events read and few change. Each is checked against the disk before use. */
  private readonly cache = new Map<string, { changed: number; inode: number; value: Json | undefined }>();

  constructor(readonly folder: string) {}

  read(group: string, key: string): Json | undefined {
    const path = `${this.folder}/${group}/${digest(key)}`;
    // Not `existsSync`, for which a folder that cannot be read is empty.
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return undefined;
    const cached = this.cache.get(path);
    if (cached?.changed === file.ctimeMs && cached.inode === file.ino) return cached.value;
    const settled = Date.now() - file.ctimeMs > SETTLED_MS && file.size <= CACHED.bytesEach;
    const value = readSealed<Entry>(path)?.value;
    if (settled && this.cache.size >= CACHED.values) this.cache.clear();
    if (settled) this.cache.set(path, { changed: file.ctimeMs, inode: file.ino, value });
    return value;
  }

  write(group: string, key: string, entry: Entry): void {
    this.writeDigest(group, digest(key), entry);
  }

  /** A damaged value is an empty map: as a tombstone, that of a damaged session. */
  readDigest(group: string, name: string): Json | undefined {
    const path = join(this.folder, group, name);
    return existsSync(path) ? (unlessDamaged(() => readSealed<Entry>(path))?.value ?? {}) : undefined;
  }

  writeDigest(group: string, name: string, entry: Entry): void {
    const path = join(this.folder, group, name);
    if (entry.value === undefined) rmSync(path, { force: true });
    else replaceFile(path, seal(entry));
  }

  async lock(mayBeUnsigned = false): Promise<() => void> {
    const endTurn = await this.turns.hold('');
    const lock = await takeLock(join(this.folder, '.lock'), mayBeUnsigned).catch((error) => {
      endTurn();
      throw error;
    });
    return () => {
      endTurn();
      lock.release();
    };
  }

  /** The files of one group, or of all. `entry` is `undefined` for a damaged one. */
  *entries(group?: string): Generator<{ path: string; entry: Entry | undefined }> {
    const list = (folder: string): string[] =>
      (unlessMissing(() => readdirSync(folder)) ?? []).filter((name) => !name.includes('.'));
    for (const each of group === undefined ? list(this.folder) : [group]) {
      for (const name of list(join(this.folder, each))) {
        const path = join(this.folder, each, name);
        const entry = unlessDamaged(() => readSealed<Entry>(path));
        if (entry || existsSync(path)) yield { path, entry };
      }
    }
  }
}
