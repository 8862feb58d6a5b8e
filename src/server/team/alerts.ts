import type { Json } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { isErased } from '../../core/state/summary.js';
import { type Alert, describeAlert } from '../../detect/detector.js';
import type { LocalGuard } from '../../guard/api.js';
import type { Store, Table } from '../../store/store.js';
import { nameOf } from '../sessions.js';
import type { AlertDetailView, AlertView } from '../views.js';
import { excerptOf, type Labelled } from './excerpt.js';

const GROUP = 'alerts';
const MAX_STEPS = 20;
const MAX_MARKS = 1000;
/** Longer than the alerts before it are likely to be kept. */
const NUMBER_KEPT_MS = 3650 * 86_400_000;

type Detail = Pick<AlertDetailView, 'marks' | 'records'>;
type Stored = { [Key in keyof AlertView]: AlertView[Key] };

function viewOf(alert: Alert, source: AlertView['source']): Omit<AlertView, 'id'> {
  const { session, rule, title, severity, events } = alert;
  const steps = events.slice(0, MAX_STEPS).map(({ seq, kind, tool }) => ({ seq, kind, ...(tool && { tool }) }));
  return { ...nameOf(session), time: Date.now(), rule, title, severity, source, steps, evidence: describeAlert(alert) };
}

function detailOf({ events }: Alert, traced: Labelled[] | undefined, policy: Policy): Detail {
  const marks = events.slice(0, MAX_MARKS).map(({ seq, field, value, from }) => ({ seq, field, value, from }));
  const matched = marks.flatMap(({ seq, from }) => [seq, from?.seq ?? seq]);
  return { marks, ...(traced && { records: excerptOf(traced, matched, policy) }) };
}

/** Each leaves its number, as a gap would end the list. Gives those numbers. */
export async function eraseAlerts(store: Store, sessions: ReadonlySet<string>): Promise<number[]> {
  const listed = (await store.listShared(GROUP)) as Partial<Stored>[];
  const own = listed.filter(({ key }) => key !== undefined && sessions.has(key)) as Stored[];
  if (own.length === 0) return [];
  const ids = new Set(own.map(({ id }) => id));
  await store.transactShared(async (shared) => {
    const table = shared(GROUP);
    for (const id of ids) {
      table.set(`all ${id}`, { id }, Date.now() + NUMBER_KEPT_MS);
      table.set(`detail ${id}`, undefined);
    }
    // Version 1 also kept a copy of each in a list for its agent.
    for (const list of new Set(own.map(({ agent }) => `of ${agent}/`))) {
      const [length = 0] = (await table.get([list])) as number[];
      const keys = Array.from({ length }, (_, index) => `${list} ${index + 1}`);
      for (const [index, copy] of ((await table.get(keys)) as (Stored | undefined)[]).entries())
        if (copy && ids.has(copy.id)) table.set(keys[index] as string, undefined);
    }
  });
  return [...ids];
}

/** Alerts, numbered as they are raised. */
export class AlertBook {
  constructor(
    private readonly guard: () => LocalGuard,
    /** Runs in the transaction that stores a new alert. */
    private readonly alongside: (shared: (group: string) => Table, alert: AlertView) => void,
  ) {}

  /** Stores the alert, unless this `instance` of its rule is there for the session, under its key or one of its `aliases`. */
  raise(
    match: Alert,
    source: AlertView['source'],
    aliases: string[] = [],
    instance?: string,
    traced?: Labelled[],
  ): Promise<AlertView | undefined> {
    const found = viewOf(match, source);
    const { store, policy } = this.guard();
    const marks = [found.key, ...aliases].map((key) =>
      JSON.stringify([found.source, found.rule, key].concat(instance ?? [])),
    );
    return store.transactShared(async (shared) => {
      const table = shared(GROUP);
      const [all = 0, ...raised] = (await table.get(['all', ...marks])) as (number | undefined)[];
      // Rules run after their events, by when the session may be erased.
      const [tombstone] = await shared('tombstones').get([found.key]);
      if (raised.some(Boolean) || isErased(tombstone)) return undefined;
      const alert: Stored = { id: all + 1, ...found };
      const expires = Date.now() + policy.retention;
      table.set('all', alert.id);
      table.set(`all ${alert.id}`, alert, expires);
      // Apart from the alert, since lists and the webhook must not carry it.
      table.set(`detail ${alert.id}`, detailOf(match, traced, policy) as unknown as Json, expires);
      table.set(`${marks[0]}`, alert.id, expires);
      this.alongside(shared, alert);
      return alert;
    });
  }

  /** An alert that version 1 stored has only its steps for marks. */
  detail(id: string): Promise<AlertDetailView | undefined> {
    return this.guard().store.transactShared(async (shared) => {
      const [alert, detail] = (await shared(GROUP).get([`all ${id}`, `detail ${id}`])) as unknown as [Stored?, Detail?];
      return alert?.key === undefined
        ? undefined
        : { ...alert, marks: alert.steps.map(({ seq }) => ({ seq })), ...detail };
    });
  }

  /** The newest first. `next` is the `before` that gives the page after. */
  page(limit: number, before = Number.POSITIVE_INFINITY): Promise<{ alerts: AlertView[]; next?: number }> {
    return this.guard().store.transactShared(async (shared) => {
      const [length = 0] = (await shared(GROUP).get(['all'])) as (number | undefined)[];
      const newest = Math.min(length, before - 1);
      const keys = Array.from({ length: Math.min(limit, newest) }, (_, back) => `all ${newest - back}`);
      const alerts = (await shared(GROUP).get(keys)).filter((alert) => alert !== undefined) as Stored[];
      return {
        alerts: alerts.filter(({ key }) => key !== undefined),
        next: alerts.length === limit && newest > limit ? newest - limit + 1 : undefined,
      };
    });
  }
}
