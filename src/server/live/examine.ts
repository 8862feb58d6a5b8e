import type { HostEvent } from '../../core/model/events.js';
import type { Alert } from '../../detect/detector.js';
import { Replayer } from '../../detect/replay/replayer.js';
import type { Settings } from '../configuration.js';

/** The rules over a session that no guard saw, labelled and judged as `weir detect` would. It stores nothing. */
export async function alertsIn(
  session: string,
  events: HostEvent[],
  { guard, detector, taxonomy }: Settings,
): Promise<Alert[]> {
  const watch = detector.watch(session, taxonomy);
  const replayed = new Replayer().open({ id: session, source: '', format: '' }, guard.policy, 'observe');
  const alerts: Alert[] = [];
  for (const [seq, event] of events.entries()) {
    // What the guard cannot take in is outside text.
    const judged = await replayed.take(event, { seq }).catch(() => ({}));
    alerts.push(...watch.push(event, { seq, ...judged }));
    // Agents wait for their decisions in this same process.
    await new Promise(setImmediate);
  }
  return alerts;
}
