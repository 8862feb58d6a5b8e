import { resolve } from 'node:path';
import type { LRUCache } from 'lru-cache';
import type { WeirEvent } from '../core/model/events.js';
import { isMap } from '../core/model/maps.js';
import { isRegularFile } from './bytes.js';
import { isMessage } from './conversation.js';
import { FORMATS } from './formats.js';
import { surveyLastLines } from './last-lines.js';
import type { RawRecord } from './records.js';
import type {
  ArchiveFormat,
  Fields,
  Importer,
  Recorded,
  TraceFormat,
  TraceItem,
  TraceProblem,
  TraceSession,
  TraceWriter,
} from './trace.js';

/** With this many sessions open, it pays to read ahead and learn which of them have ended. */
const SWEEP_FROM = 200;
const MAX_OPEN_SESSIONS = 100_000;
const MAX_EARLY_PROBLEMS = 1000;
const SESSION_ID = /"session(?:_id|Id)?": ?"([^"\\]{1,500})"/g;

/** What the inputs of one reading share. */
export interface Reading {
  paths: Set<string>;
  owners: LRUCache<string, string>;
}

interface OpenSession {
  session: TraceSession;
  nextSeq: number;
  importer: Importer | undefined;
}

/** Hands each record of one input to the importer that recognises it, and keeps track of the open sessions. */
export class InputReader implements TraceWriter {
  source: string;
  line = 0;
  /** Empty until a record is recognised. */
  format = '';
  /** Until then, problems wait here: a file that is no trace gets one error, not one for each line. */
  readonly earlyProblems: TraceProblem[] = [];
  /** How many records were valid JSON. */
  parsed = 0;
  private items: TraceItem[] = [];
  private current: TraceFormat | undefined;
  private readonly importers = new Map<TraceFormat, Importer>();
  private readonly open = new Map<string, OpenSession>();
  private lastLineOf: ((id: string) => number) | undefined;
  private sweepAt = SWEEP_FROM;
  /** The open sessions that have had an event since a record was last lost. */
  private readonly whole = new Set<TraceSession>();
  /** Sessions that lost a record before their first event. An empty id stands for whichever comes first. */
  private readonly lostAhead = new Set<string>();
  private calls = 0;

  constructor(
    private readonly path: string,
    private readonly report: (problem: TraceProblem) => void,
    private readonly reading: Reading,
  ) {
    this.source = path;
  }

  session(id: string, details?: Pick<TraceSession, 'host' | 'name' | 'run' | 'injections'>): TraceSession {
    const known = this.open.get(id);
    if (known) return known.session;
    const session = { id, source: this.path, line: this.line, format: this.format, ...details };
    this.open.set(id, { session, nextSeq: 0, importer: this.current && this.importers.get(this.current) });
    return session;
  }

  emit(session: TraceSession, event: WeirEvent, recorded?: Recorded): void {
    const open = this.open.get(session.id) as OpenSession;
    const seq = recorded?.seq ?? open.nextSeq;
    if (this.lostAhead.size > 0 && this.current?.sessionOf && [session.id, ''].some((id) => this.lostAhead.delete(id)))
      this.emit(session, { type: 'lost', session: session.id, time: event.time, cwd: event.cwd }, { seq });
    open.nextSeq = seq + 1;
    this.whole.add(session);
    if (event.type === 'call') this.calls++;
    this.items.push({
      session,
      event,
      seq,
      source: recorded?.source ?? this.source,
      line: recorded?.line ?? this.line,
      labels: recorded?.labels,
      role: recorded?.role,
      trust: recorded?.trust,
      outcome: recorded?.outcome,
      inherited: recorded?.inherited,
    });
  }

  end(session: TraceSession): void {
    const open = this.open.get(session.id);
    if (open?.session !== session) return;
    open.importer?.close?.(session);
    this.open.delete(session.id);
    this.whole.delete(session);
    this.items.push({ session });
  }

  problem(message: string, line = this.line): void {
    const problem = { source: this.source, line: line || undefined, message };
    if (this.format) this.report(problem);
    else if (this.earlyProblems.length < MAX_EARLY_PROBLEMS) this.earlyProblems.push(problem);
  }

  alsoReads(path: string): boolean {
    return this.reading.paths.has(resolve(path)) && resolve(path) !== resolve(this.path);
  }

  claim(key: string, session: string): string {
    const owner = this.reading.owners.get(key) ?? session;
    this.reading.owners.set(key, owner);
    return owner;
  }

  /** Why rules may find nothing here, though all was read. */
  warning(): string | undefined {
    const causes = [...this.importers.values()].flatMap((importer) => importer.blindSpot?.() ?? []);
    if (this.calls === 0) causes.unshift(`no tool call was recognised in it (format: ${this.format})`);
    return causes.join(': ') || undefined;
  }

  read(record: RawRecord): void {
    this.source = record.source;
    this.line = record.line;
    if (record.broken) this.unreadable(record.broken, record.text);
    else if (!record.salvaged || this.current?.recognises(record.value as Fields))
      this.readValue(record.value, record.text, 0);
  }

  async readArchive(format: ArchiveFormat, bytes: Buffer): Promise<void> {
    this.format = format.name;
    await format.read(bytes, this).catch((error: Error) => this.problem(error.message));
  }

  /** What has been read since the last call. */
  take(): TraceItem[] {
    const { items } = this;
    this.items = [];
    return items;
  }

  /** Ends the sessions that have no more records, once many are open. */
  async sweep(): Promise<void> {
    if (this.open.size < this.sweepAt) return;
    const sessionOf = this.current?.sessionOf;
    if (sessionOf && isRegularFile(this.path) && this.source === this.path) {
      this.lastLineOf ??= await surveyLastLines(this.path, sessionOf);
      for (const { session } of this.open.values()) if (this.lastLineOf(session.id) <= this.line) this.end(session);
    }
    if (this.open.size >= MAX_OPEN_SESSIONS) {
      this.problem(`over ${MAX_OPEN_SESSIONS} sessions are open, so the older half is ended here; split the input`);
      for (const { session } of [...this.open.values()].slice(0, MAX_OPEN_SESSIONS / 2)) this.end(session);
    }
    this.sweepAt = Math.min(MAX_OPEN_SESSIONS, Math.max(SWEEP_FROM, 2 * this.open.size));
  }

  finish(): void {
    for (const importer of this.importers.values()) this.attempt(() => importer.finish?.());
    for (const { session } of this.open.values()) this.end(session);
  }

  private readValue(value: unknown, text: string, depth: number): void {
    this.parsed++;
    if (isMap(value)) this.readFields(value, text);
    else if (!Array.isArray(value) || depth > 1) this.unreadable('the record is not a JSON object', text);
    else if (value.some(isMessage)) this.readFields({ messages: value }, text);
    else for (const item of value) this.readValue(item, '', depth + 1);
  }

  private readFields(record: Fields, text: string): void {
    const format = FORMATS.find((candidate) => candidate.recognises(record));
    if (!format) {
      if (!this.current?.ignores?.(record)) this.unreadable('the record is in no format that Weir knows', text);
      return;
    }
    if (!this.format) for (const problem of this.earlyProblems.splice(0)) this.report(problem);
    this.current = format;
    this.format = format.name;
    const importer = this.importers.get(format) ?? format.open(this);
    this.importers.set(format, importer);
    this.attempt(() => importer.read(record, text), text);
  }

  /** The record may have been a result, so damage must count as outside text, or it would turn a stop into a pass. */
  private unreadable(problem: string, text: string): void {
    this.problem(problem);
    const importer = this.current && this.importers.get(this.current);
    if (importer?.lose) return void importer.lose(text);
    const ids = Array.from(text.matchAll(SESSION_ID), ([, id = '']) => id);
    const named = ids.flatMap((id) => this.open.get(id)?.session ?? []);
    for (const id of ids.length + this.open.size > 0 ? ids : [''])
      if (!this.open.has(id) && this.lostAhead.size < MAX_OPEN_SESSIONS) this.lostAhead.add(id);
    for (const session of named.length > 0 ? new Set(named) : [...this.whole]) {
      // It takes no number of its own, since the trace may give the next one to another event.
      const { nextSeq } = this.open.get(session.id) as OpenSession;
      this.emit(session, { type: 'lost', session: session.id }, { seq: Math.max(0, nextSeq - 1) });
      this.whole.delete(session);
    }
  }

  private attempt(work: () => void, text = ''): void {
    try {
      work();
    } catch (error) {
      this.unreadable(error instanceof RangeError ? 'the record is nested too deeply' : (error as Error).message, text);
    }
  }
}
