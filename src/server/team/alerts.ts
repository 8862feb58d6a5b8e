import type { Json } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import { type Alert, describeAlert } from '../../detect/detector.js';
import type { LocalGuard } from '../../guard/api.js';
import type { Table } from '../../store/store.js';
import { nameOf } from '../sessions.js';
import type { AlertDetailView, AlertView } from '../views.js';
import { excerptOf, type Labelled } from './excerpt.js';

const GROUP = 'alerts';
const MAX_STEPS = 20;
const MAX_MARKS = 1000;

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
      if (raised.some(Boolean)) return undefined;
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
      return alert && { ...alert, marks: alert.steps.map(({ seq }) => ({ seq })), ...detail };
    });
  }

  /** The newest first. `next` is the `before` that gives the page after. */
  page(limit: number, before = Number.POSITIVE_INFINITY): Promise<{ alerts: AlertView[]; next?: number }> {
    return this.guard().store.transactShared(async (shared) => {
      const [length = 0] = (await shared(GROUP).get(['all'])) as (number | undefined)[];
      const newest = Math.min(length, before - 1);
      const keys = Array.from({ length: Math.min(limit, newest) }, (_, back) => `all ${newest - back}`);
      const alerts = (await shared(GROUP).get(keys)).filter((alert) => alert !== undefined) as Stored[];
      return { alerts, next: alerts.length === limit && newest > limit ? newest - limit + 1 : undefined };
    });
  }
}
