import { LRUCache } from 'lru-cache';
import type { JournalRecord } from '../../core/model/events.js';
import { sessionsOf } from '../../guard/history.js';
import type { Store } from '../../store/store.js';
import type { Span } from '../../traces/span-events.js';
import type { Settings } from '../configuration.js';
import { storedSession } from '../sessions.js';
import type { StorePlace } from '../threads.js';
import type { AlertView } from '../views.js';
import { Backlog } from './backlog.js';
import { Checkpoints } from './checkpoints.js';
import { LONG_CHARACTERS, LongSessions, type Task } from './long-sessions.js';
import type { Found } from './session-rules.js';
import { addSpans, batchesOf, eventsIn, markExamined, type Traced, unexamined } from './span-store.js';
import { Watches } from './watches.js';

const WATCHED_CHARACTERS = 16_000_000;
/** Past this, a session's records are left for its journal to supply. */
const MAX_QUEUED = 200;
/** A long session that had to be read from its start then rests this many times as long, so it cannot keep a core busy. */
const REST = 4;

export type Raise = (found: Found, source: AlertView['source'], aliases?: string[]) => Promise<void>;

/** Runs the rules over guarded sessions and over spans, once these are stored and answered. */
export class LiveDetection {
  private readonly events = new Backlog<{ session: string; records?: JournalRecord[] }>(
    'detection on events',
    50,
    ({ session, records }, since) => this.examineEvents(session, records?.splice(0), since),
  );
  private readonly traces = new Backlog<Traced>('detection on traces', 200, (traced, since) =>
    this.examineSpans(traced, since),
  );
  private readonly long = new Backlog<() => Promise<number>>('detection on long sessions', 500, (work) => work());
  private readonly knownLong = new LRUCache<string, true>({ max: 10_000 });
  private readonly thread: LongSessions;
  private readonly checkpoints: Checkpoints;
  private watches: Watches | undefined;

  constructor(
    private readonly store: Store,
    place: StorePlace,
    private readonly settings: () => Settings,
    private readonly raise: Raise,
  ) {
    this.thread = new LongSessions(place);
    const oldest = (): number => Math.min(this.events.oldest, this.traces.oldest, this.long.oldest);
    this.checkpoints = new Checkpoints(store, oldest, (since) => this.resume(since));
  }

  begin(): Promise<void> {
    return this.checkpoints.begin();
  }

  observe(record: JournalRecord): void {
    const { session } = record;
    const queued = this.events.add(session, { session, records: [] });
    if ((queued.records?.push(record) ?? 0) > MAX_QUEUED) queued.records = undefined;
  }

  /** Resolves once the spans are stored. */
  async addSpans(agent: string, spans: Span[]): Promise<void> {
    for (const traced of await addSpans(this.store, agent, spans)) this.traces.add(keyOf(traced), traced);
  }

  /** Long sessions are left to whoever runs next. */
  async close(): Promise<void> {
    await Promise.all([this.events.stop({ flush: true }), this.traces.stop({ flush: true })]);
    await Promise.all([this.long.stop({ flush: false }), this.thread.close()]);
    await this.checkpoints.close();
  }

  private async resume(since: number): Promise<void> {
    for await (const { session, updated } of sessionsOf(this.store)) {
      if (updated < since) break;
      this.events.add(session, { session }, since).records = undefined;
    }
    for (const traced of await unexamined(this.store)) this.traces.add(keyOf(traced), traced, since);
  }

  private async examineEvents(
    session: string,
    records: JournalRecord[] | undefined,
    since: number,
  ): Promise<undefined> {
    const { rules } = this.settings();
    if (this.watches?.rules !== rules)
      this.watches = new Watches(rules, this.store, { all: WATCHED_CHARACTERS, longest: LONG_CHARACTERS });
    const { watches } = this;
    const found = this.knownLong.get(session) ? undefined : await watches.advance(session, records);
    if (!found) {
      this.knownLong.set(session, true);
      this.long.add(`events ${session}`, () => this.inThread({ session }), since);
    }
    await this.raiseAll(found ?? [], 'events').catch((error) => {
      watches.forget(session);
      throw error;
    });
  }

  /** Spans come late, out of order and twice, so each arrival has the rules run again over all of its session. */
  private async examineSpans(traced: Traced, since: number): Promise<undefined> {
    const [{ rules, guard }, session] = [this.settings(), keyOf(traced)];
    const batches = await batchesOf(this.store, traced);
    if (batches.characters > LONG_CHARACTERS)
      return void this.long.add(`traces ${session}`, () => this.examineLongSpans(traced), since);
    const found = await rules.over(session).takeUnguarded(await eventsIn(this.store, batches), guard.policy);
    await this.raiseAll(found, 'traces', batches.aliases);
    await markExamined(this.store, batches);
  }

  private async examineLongSpans(traced: Traced): Promise<number> {
    const spans = { ...(await batchesOf(this.store, traced)), policy: this.settings().guard.policy };
    const rest = await this.inThread({ session: keyOf(traced), spans });
    await markExamined(this.store, spans);
    return rest;
  }

  private async inThread(task: Task): Promise<number> {
    const { found, rereadMs = 0 } = await this.thread.examine(this.settings().rules, task);
    await this.raiseAll(found, task.spans ? 'traces' : 'events', task.spans?.aliases).catch(async (error) => {
      // The thread would not find these again.
      await this.thread.stop();
      throw error;
    });
    return REST * rereadMs;
  }

  private async raiseAll(found: Found[], source: AlertView['source'], aliases?: string[]): Promise<void> {
    for (const each of found) await this.raise(each, source, aliases);
  }
}

function keyOf({ agent, session }: Traced): string {
  return storedSession(agent, session);
}
