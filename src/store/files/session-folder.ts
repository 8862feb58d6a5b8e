/**
 * One session on disk. Every file but `head` is only added to, and `head` says how much of each counts, so one write
 * commits a transaction, and a file that lost bytes is noticed.
 */
import { closeSync, openSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { JournalRecord, Json, Sighting } from '../../core/model/events.js';
import type { Draft, SessionSource } from '../draft.js';
import type { OutsideText } from '../store.js';
import {
  codeOf,
  openOwn,
  READ_WRITE_CREATE,
  readWhole,
  replaceFile,
  seal,
  unlessDamaged,
  unlessMissing,
  unseal,
  writeAt,
} from './disk.js';
import { appendRecords, openJournal, readRecords } from './journal-file.js';
import { Notes, type NotesCopy, type NotesIndex } from './notes.js';
import { appendTexts, readTexts, searchTexts } from './text-file.js';

export const HEAD = 'head';
export const JOURNAL = 'journal.jsonl';
const TEXT = 'text';
/** A write within one page is whole even if its process is killed. */
const PAGE = 4096;

export interface Head {
  session: string;
  summary?: Json;
  journal: number;
  text: number;
  notes: NotesIndex;
}

function isNotesOrText(name: string): boolean {
  return name === TEXT || name.startsWith('notes-') || name.startsWith('value-');
}

function holdsState(folder: string): boolean {
  return unlessMissing(() => readdirSync(folder))?.some((name) => name === JOURNAL || isNotesOrText(name)) === true;
}

export function headBytes(folder: string): Buffer | undefined {
  return unlessMissing(() => readWhole(join(folder, HEAD)));
}

/** For readers that hold no lock, and so may meet a write half done. */
export function readHead(folder: string): Head | undefined {
  const read = (): Head | undefined => {
    const bytes = headBytes(folder);
    return bytes && unlessDamaged(() => unseal<Head>(bytes, join(folder, HEAD)));
  };
  return read() ?? read();
}

export function readJournal(folder: string, from: number, limit: number): JournalRecord[] {
  return readRecords(join(folder, JOURNAL), from, limit, readHead(folder)?.journal);
}

/** When the first of these files that exists last changed. */
export function updatedAt(folder: string, names: string[]): number | undefined {
  for (const name of names) {
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (changed !== undefined) return Math.floor(changed);
  }
  return undefined;
}

export function foldersIn(root: string): { folder: string; updated: number }[] {
  const names = (unlessMissing(() => readdirSync(root)) ?? []).filter((name) => /^[\da-f]{32}$/.test(name));
  return names.flatMap((name) => {
    const folder = `${root}/${name}`;
    const updated = updatedAt(folder, [HEAD, JOURNAL, '.']);
    return updated === undefined ? [] : [{ folder, updated }];
  });
}

export class SessionFolder implements SessionSource {
  damaged = false;
  owesLoss = false;
  private head: Head | undefined;
  private notes: Notes;
  /** Open from a commit until `closeFiles`, which comes before the lock is let go. */
  private journalFile: ReturnType<typeof openJournal> | undefined;
  private headFile: number | undefined;
  private textFile: number | undefined;

  /** `bytes` are the head's, read under the session's lock. */
  constructor(
    private readonly folder: string,
    private readonly session: string,
    private bytes: Buffer | undefined,
  ) {
    this.head = bytes && unlessDamaged(() => unseal<Head>(bytes, join(folder, HEAD)));
    this.notes = new Notes(folder, this.head?.notes ?? { buckets: {}, large: {} });
    this.damaged = this.head ? this.lostBytes(this.head) : bytes !== undefined || holdsState(folder);
  }

  get summary(): Json | undefined {
    return this.damaged ? undefined : this.head?.summary;
  }

  get weight(): number {
    return this.notes.weight;
  }

  /** Whether no other process has committed since. */
  stillIs(bytes: Buffer | undefined): boolean {
    return this.bytes !== undefined && bytes?.subarray(0, this.bytes.length).equals(this.bytes) === true;
  }

  note(key: string): Json | undefined {
    return this.damaged ? undefined : this.watched(() => this.notes.get(key));
  }

  findText(needle: string, characters: number): Sighting | undefined {
    const committed = this.damaged ? 0 : (this.head?.text ?? 0);
    return this.watched(() => searchTexts(join(this.folder, TEXT), needle, committed, characters));
  }

  keptText(): OutsideText[] {
    return this.watched(() => readTexts(join(this.folder, TEXT), this.damaged ? 0 : (this.head?.text ?? 0)));
  }

  copyNotes(): NotesCopy {
    return this.watched(() => this.notes.copy());
  }

  /** Reads every note. */
  isWhole(): boolean {
    unlessDamaged(() => this.copyNotes());
    return !this.damaged;
  }

  commit(draft: Draft): void {
    const { folder, head } = this;
    if (draft.wasReset) this.forget();
    const adopted = draft.adopted as NotesCopy | undefined;
    for (const [name, bytes] of adopted?.files ?? []) replaceFile(join(folder, name), bytes);
    if (adopted) this.notes = new Notes(folder, adopted.index);
    const tidy = this.notes.write(draft.table.writes);
    const text = draft.wasReset ? 0 : (head?.text ?? 0);
    this.journalFile ??= openJournal(join(folder, JOURNAL), head?.journal);
    this.store({
      session: this.session,
      summary: draft.summary,
      text: draft.texts.length > 0 ? appendTexts(this.openText(), draft.texts, text) : text,
      journal: appendRecords(this.journalFile, draft.records),
      notes: this.notes.index,
    });
    this.damaged = false;
    tidy();
  }

  closeFiles(): void {
    const files = [this.journalFile?.file, this.headFile, this.textFile];
    this.journalFile = undefined;
    this.headFile = undefined;
    this.textFile = undefined;
    for (const file of files) if (file !== undefined) closeSync(file);
  }

  private openText(): number {
    this.textFile ??= openOwn(join(this.folder, TEXT), READ_WRITE_CREATE);
    return this.textFile;
  }

  private store(head: Head): void {
    const [path, bytes] = [`${this.folder}/${HEAD}`, seal(head)];
    if (this.head && bytes.length <= PAGE) {
      this.headFile ??= openSync(path, 'r+');
      writeAt(this.headFile, bytes, 0);
    } else {
      this.closeFiles();
      replaceFile(path, bytes);
    }
    this.head = head;
    this.bytes = bytes;
  }

  /** Killed after this, the session reads as damaged, which loosens nothing. */
  private forget(): void {
    this.closeFiles();
    for (const name of readdirSync(this.folder))
      if (isNotesOrText(name)) rmSync(join(this.folder, name), { force: true, recursive: true });
    this.notes = new Notes(this.folder, { buckets: {}, large: {} });
  }

  private lostBytes({ journal, text, notes }: Head): boolean {
    const lengths: [string, number][] = [
      [JOURNAL, journal],
      [TEXT, text],
      ...Object.entries(notes.buckets).map(([name, [length]]): [string, number] => [name, length]),
      ...Object.values(notes.large).map(([name]): [string, number] => [name, 1]),
    ];
    const sizeOf = (name: string): number => statSync(`${this.folder}/${name}`, { throwIfNoEntry: false })?.size ?? 0;
    return lengths.some(([name, length]) => length > 0 && sizeOf(name) < length);
  }

  private watched<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      this.damaged ||= codeOf(error) === 'state.damaged';
      throw error;
    }
  }
}
