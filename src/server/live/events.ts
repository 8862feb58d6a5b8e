import type { JournalRecord } from '../../core/model/events.js';
import type { Alert, Detector, SessionWatch } from '../../detect/detector.js';
import { BackgroundJob } from '../background-job.js';
import type { Settings } from '../configuration.js';

/** Past either, the sessions that have been quiet longest are dropped, and rebuilt from their journals if they go on. */
const MAX_WATCHED = 2000;
const MAX_WATCHED_CHARACTERS = 32 * 1024 * 1024;
/** Past this, a record is left for the journal to supply. */
const MAX_QUEUED = 10_000;
const PAGE = 500;

interface Watched {
  watch: SessionWatch;
  /** The `seq` of the first record that it has not seen. */
  next: number;
  characters: number;
}

function charactersOf(record: JournalRecord): number {
  if (record.type === 'result') return record.text.reduce((sum, text) => sum + text.length, 200);
  return 'text' in record ? record.text.length : 200;
}

/**
 * Runs the rules over guarded sessions, after their events have been answered. Whatever this process did not see of
 * a session, it reads from the journal, so a sequence is found whichever replicas took its steps.
 */
export class LiveEvents {
  private readonly job = new BackgroundJob('detection on events', 1000, () => this.examineQueued());
  /** The least recently used first. */
  private readonly watched = new Map<string, Watched>();
  private queue = new Map<string, JournalRecord[]>();
  private queued = 0;
  private characters = 0;
  private detector: Detector | undefined;

  constructor(
    private readonly settings: () => Settings,
    private readonly report: (alert: Alert) => Promise<void>,
  ) {}

  observe(record: JournalRecord): void {
    const records = this.queue.get(record.session) ?? [];
    this.queue.set(record.session, records);
    if (++this.queued > MAX_QUEUED) records.length = 0;
    else records.push(record);
    this.job.soon(20);
  }

  close(): Promise<void> {
    return this.job.stop({ flush: true });
  }

  private async examineQueued(): Promise<void> {
    const { queue } = this;
    this.queue = new Map();
    this.queued = 0;
    try {
      for (const [session, records] of queue) {
        await this.examine(session, records);
        queue.delete(session);
      }
    } finally {
      for (const session of queue.keys()) this.queue.set(session, []);
    }
  }

  /** With no `records`, or ones that do not follow on, the journal supplies them. A failure drops the watch. */
  private async examine(session: string, records: JournalRecord[]): Promise<void> {
    const watched = this.take(session);
    const fresh = records.filter(({ seq }) => seq >= watched.next);
    if (records.length > 0 && fresh.every(({ seq }, index) => seq === watched.next + index))
      await this.push(watched, fresh);
    else {
      const { store } = this.settings().guard;
      for (let more = true; more; ) {
        const page = await store.journal(session, watched.next, PAGE);
        await this.push(watched, page);
        more = page.length >= PAGE;
      }
    }
    this.keep(session, watched);
  }

  private async push(watched: Watched, records: JournalRecord[]): Promise<void> {
    for (const record of records) {
      watched.next = record.seq + 1;
      watched.characters += charactersOf(record);
      for (const alert of watched.watch.pushRecord(record)) await this.report(alert);
    }
  }

  private take(session: string): Watched {
    const { detector, taxonomy } = this.settings();
    if (detector !== this.detector) for (const stale of this.watched.keys()) this.drop(stale);
    this.detector = detector;
    return this.drop(session) ?? { watch: detector.watch(session, taxonomy), next: 0, characters: 0 };
  }

  private keep(session: string, watched: Watched): void {
    for (const oldest of this.watched.keys()) {
      if (this.watched.size < MAX_WATCHED && this.characters < MAX_WATCHED_CHARACTERS) break;
      this.drop(oldest);
    }
    this.watched.set(session, watched);
    this.characters += watched.characters;
  }

  private drop(session: string): Watched | undefined {
    const watched = this.watched.get(session);
    this.watched.delete(session);
    this.characters -= watched?.characters ?? 0;
    return watched;
  }
}
