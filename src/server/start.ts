/** Puts the service together, and takes it apart in the order that loses nothing. */
import type { AddressInfo } from 'node:net';
import type { JournalRecord } from '../core/model/events.js';
import type { LocalGuard } from '../guard/api.js';
import type { Store } from '../store/store.js';
import { createApp } from './app.js';
import { BackgroundJob } from './background-job.js';
import { Changes } from './changes.js';
import { Configuration, type Settings, type Sources } from './configuration.js';
import { listen } from './http/listen.js';
import { LiveDetection } from './live/detection.js';
import type { Found } from './live/session-rules.js';
import { countRecord, createMetrics } from './metrics.js';
import { Search } from './search/search.js';
import type { Limits, Service } from './service.js';
import { AlertBook } from './team/alerts.js';
import { Waiters } from './team/waiters.js';
import { Webhook, type WebhookOptions } from './team/webhook.js';
import { Threads } from './threads.js';
import type { AlertView } from './views.js';

const SWEEP_EVERY_MS = 3_600_000;

export interface ServiceOptions {
  sources: Sources;
  limits: Limits;
  /** The caller closes it. */
  store: Store;
  storeUrl?: string;
  port: number;
  bind: string;
  /** Where people reach the service, if not where it listens. */
  publicUrl?: string;
  webhook?: WebhookOptions;
}

export interface RunningService {
  url: string;
  configuration: Configuration;
  close(): Promise<void>;
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}

export async function startService(options: ServiceOptions): Promise<RunningService> {
  const { sources, limits, store } = options;
  const metrics = createMetrics();
  const configuration = await Configuration.load(sources, { store, onRecord, sweep: false }, metrics);
  const settings = (): Settings => configuration.current;
  const guard = (): LocalGuard => configuration.current.guard;
  const changes = new Changes();
  const waiters = new Waiters(guard, (count) => {
    metrics.waiting.set(count);
    changes.announce();
  });
  const webhook = options.webhook && new Webhook(options.webhook, guard, () => options.publicUrl ?? url, metrics);
  const alerts = new AlertBook(guard, (shared, alert) => webhook?.addAlert(shared, alert));
  const place = { home: sources.home, url: options.storeUrl };
  const detection = new LiveDetection(store, place, settings, raise);
  const search = new Search(guard, alerts);
  const threads = new Threads(guard, place, onRecord);
  // Other replicas must not have to wait for the session's next event here.
  const losses = new BackgroundJob('recording lost events', 200, async () => {
    // Side by side, so that one session that cannot be stored holds up no other.
    const owing = [...guard().owedLosses].slice(0, 200);
    const stored = await Promise.allSettled(owing.map((session) => guard().handle({ type: 'lost', session })));
    for (const each of stored) if (each.status === 'rejected') throw each.reason;
  });
  const sweeping = new BackgroundJob('sweeping', SWEEP_EVERY_MS, () =>
    store.sweep(Date.now() - guard().policy.retention, Date.now()),
  );

  function onRecord(record: JournalRecord): void {
    countRecord(metrics, record);
    detection.observe(record);
    changes.announce();
    if (record.type === 'approval') waiters.wake(record.decision);
    if (record.type === 'decision' && record.verdict === 'ask') webhook?.consider(record.id);
    if (record.type === 'approval') webhook?.consider(record.decision);
  }

  async function raise(
    { alert, instance, traced }: Found,
    source: AlertView['source'],
    aliases?: string[],
  ): Promise<void> {
    if (!(await alerts.raise(alert, source, aliases, instance, traced))) return;
    metrics.alerts.inc({ rule: alert.rule });
    changes.announce();
  }

  const service: Service = {
    guard,
    limits,
    configuration,
    changes,
    waiters,
    threads,
    metrics,
    alerts,
    search,
    detection,
  };
  await detection.begin();
  const listener = await listen(createApp(service), options.port, options.bind).catch(async (error) => {
    await detection.close();
    throw error;
  });
  const url = urlOf(listener.address);
  sweeping.soon(60_000);
  return {
    url,
    configuration,
    async close() {
      changes.close();
      await Promise.all([waiters.close(), listener.close()]);
      await Promise.all([losses.stop({ flush: true }), threads.close()]);
      await Promise.all([configuration.close(), detection.close(), search.close(), sweeping.stop()]);
      await webhook?.close();
    },
  };
}
