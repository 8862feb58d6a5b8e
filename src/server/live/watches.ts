import { LRUCache } from 'lru-cache';
import type { JournalRecord } from '../../core/model/events.js';
import type { Store } from '../../store/store.js';
import type { Found, LiveRules, SessionRules } from './session-rules.js';

const MAX_SESSIONS = 2000;
/** Rules forget older text, so a longer session takes no more memory. */
const KEPT_CHARACTERS = 8_000_000;
const RECORD_CHARACTERS = 200;
const PAGE = 50;

interface Watch {
  rules: SessionRules;
  /** The `seq` of the first record that it has not seen. */
  next: number;
  characters: number;
}

function charactersOf(record: JournalRecord): number {
  const texts = record.type === 'call' ? [JSON.stringify(record.args)] : 'text' in record ? [record.text].flat() : [];
  return texts.reduce((sum, text) => sum + text.length, RECORD_CHARACTERS);
}

/**
 * How far the rules have come in each recent session. Whatever was not seen of one is read from its journal, so a
 * sequence is found whichever replicas took its steps, and any session can be dropped.
 */
export class Watches {
  private readonly watches: LRUCache<string, Watch>;

  /** The limits are in characters: of all sessions together, and of the longest that is taken on. */
  constructor(
    readonly rules: LiveRules,
    private readonly store: Store,
    private readonly limits: { all: number; longest: number },
  ) {
    const sizeCalculation = ({ characters }: Watch): number => Math.min(characters, KEPT_CHARACTERS) + 1;
    this.watches = new LRUCache({ max: MAX_SESSIONS, maxSize: limits.all, sizeCalculation });
  }

  has(session: string): boolean {
    return this.watches.has(session);
  }

  /** For when what was found could not be stored: the next look finds it again. */
  forget(session: string): void {
    this.watches.delete(session);
  }

  /** What the session's new records complete. Nothing, if it is too long. `records` save reading the journal. */
  async advance(session: string, records: JournalRecord[] = []): Promise<Found[] | undefined> {
    // A session that was removed may begin again under its name.
    if (records[0]?.seq === 0) this.forget(session);
    const watch = this.watches.get(session) ?? { rules: this.rules.over(session), next: 0, characters: 0 };
    this.forget(session);
    const found: Found[] = [];
    const fresh = records.filter(({ seq }) => seq >= watch.next);
    const followsOn = records.length > 0 && fresh.every(({ seq }, index) => seq === watch.next + index);
    for (let more = true; more; ) {
      const page = followsOn ? fresh : await this.store.journal(session, watch.next, PAGE);
      for (const record of page) {
        watch.next = record.seq + 1;
        watch.characters += charactersOf(record);
        if (watch.characters > this.limits.longest) return undefined;
        found.push(...watch.rules.takeRecord(record));
      }
      more = !followsOn && page.length >= PAGE;
    }
    this.watches.set(session, watch);
    return found;
  }
}
