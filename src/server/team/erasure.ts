/** What a service keeps of a session beside its state: alerts, spans and webhooks that are still to be sent. */
import type { Store } from '../../store/store.js';
import { eraseSpans } from '../live/span-store.js';
import { nameOf } from '../sessions.js';
import { eraseAlerts } from './alerts.js';

async function eraseOutbox(store: Store, sessions: ReadonlySet<string>): Promise<void> {
  const own = ((await store.listShared('outbox')) as { id: string; body: string }[]).filter(({ body }) => {
    const { question, alert } = JSON.parse(body);
    return sessions.has((question ?? alert)?.key);
  });
  if (own.length === 0) return;
  await store.transactShared(async (shared) => {
    for (const { id } of own) shared('outbox').set(id, undefined);
  });
}

/** Gives the numbers of the alerts that were erased. */
export async function eraseServiceRecords(store: Store, sessions: ReadonlySet<string>): Promise<number[]> {
  for (const key of sessions) await eraseSpans(store, nameOf(key));
  await eraseOutbox(store, sessions);
  return eraseAlerts(store, sessions);
}
