import { type Alert, describeAlert } from '../../detect/detector.js';
import type { LocalGuard } from '../../guard/api.js';
import type { Table } from '../../store/store.js';
import { nameOf } from '../sessions.js';
import type { AlertView } from '../views.js';

const GROUP = 'alerts';
const MAX_STEPS = 20;

type Stored = { [Key in keyof AlertView]: AlertView[Key] };

function viewOf(alert: Alert, source: AlertView['source']): Omit<AlertView, 'id'> {
  const { session, rule, title, severity, events } = alert;
  const steps = events.slice(0, MAX_STEPS).map(({ seq, kind, tool }) => ({ seq, kind, ...(tool && { tool }) }));
  return { ...nameOf(session), time: Date.now(), rule, title, severity, source, steps, evidence: describeAlert(alert) };
}

/**
 * Alerts, numbered as they are raised. Each is stored in the list of all, and in a list of its
 * agent's own, so that a page of either costs the same however many there are.
 */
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
  ): Promise<AlertView | undefined> {
    const found = viewOf(match, source);
    const { store, policy } = this.guard();
    const marks = [found.key, ...aliases].map((key) =>
      JSON.stringify([found.source, found.rule, key].concat(instance ?? [])),
    );
    const lists = ['all', `of ${found.agent}/`];
    return store.transactShared(async (shared) => {
      const table = shared(GROUP);
      const [all = 0, own = 0, ...raised] = (await table.get([...lists, ...marks])) as (number | undefined)[];
      if (raised.some(Boolean)) return undefined;
      const alert: Stored = { id: all + 1, ...found };
      const expires = Date.now() + policy.retention;
      for (const [index, length] of [all + 1, own + 1].entries()) {
        table.set(`${lists[index]}`, length);
        table.set(`${lists[index]} ${length}`, alert, expires);
      }
      table.set(`${marks[0]}`, alert.id, expires);
      this.alongside(shared, alert);
      return alert;
    });
  }

  /** The newest first, of one agent or of all. `next` is the `before` that gives the page after. */
  page(
    agent: string | undefined,
    limit: number,
    before = Number.POSITIVE_INFINITY,
  ): Promise<{ alerts: AlertView[]; next?: number }> {
    const list = agent === undefined ? 'all' : `of ${agent}/`;
    return this.guard().store.transactShared(async (shared) => {
      const [length = 0] = (await shared(GROUP).get([list])) as (number | undefined)[];
      const newest = Math.min(length, before - 1);
      const keys = Array.from({ length: Math.min(limit, newest) }, (_, back) => `${list} ${newest - back}`);
      const alerts = (await shared(GROUP).get(keys)).filter((alert) => alert !== undefined) as Stored[];
      return { alerts, next: alerts.length === limit && newest > limit ? newest - limit + 1 : undefined };
    });
  }
}
