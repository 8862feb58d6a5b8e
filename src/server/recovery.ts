import type { JournalRecord } from '../core/model/events.js';
import type { Store } from '../store/store.js';
import { overviewOf } from './sessions.js';

const LATEST_SESSIONS = 1000;
const LATEST_RECORDS = 50;
const FETCHING_EFFECTS = ['read', 'network-egress', 'exec'];

/** Whether a call of this turn that could bring in outside text was let through, and no result followed. */
function awaitsResult(records: JournalRecord[]): boolean {
  const awaited: string[] = [];
  for (const record of records) {
    if (record.type === 'prompt' || record.type === 'answer') awaited.length = 0;
    if (record.type === 'result' && awaited.includes(record.tool)) awaited.splice(awaited.indexOf(record.tool), 1);
    if (record.type !== 'decision' || record.outcome === 'deny') continue;
    if (record.effects?.some((effect) => FETCHING_EFFECTS.includes(effect)) ?? true) awaited.push(record.tool);
  }
  return awaited.length > 0;
}

/** The unexposed sessions whose result may have come while no service was running. An `http` hook never resends one. */
export async function interruptedSessions(store: Store): Promise<string[]> {
  const interrupted: string[] = [];
  for (const { session, summary } of await store.sessions(LATEST_SESSIONS)) {
    const { exposed, records } = overviewOf(summary);
    if (!exposed && awaitsResult(await store.journal(session, Math.max(0, records - LATEST_RECORDS))))
      interrupted.push(session);
  }
  return interrupted;
}
