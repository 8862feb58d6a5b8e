/** Timelines, alerts and the policy in force. An agent's token sees its own share of them, read-only. */
import { describeError } from '../../core/model/errors.js';
import type { JournalRecord } from '../../core/model/events.js';
import { wholeFields } from '../../detect/whole-fields.js';
import { notFound, Refusal } from '../http/refusal.js';
import { type App, type Gate, wholeQuery } from '../http/request.js';
import { MAX_PAGE } from '../search/filters.js';
import type { Service } from '../service.js';
import { mayRead, nameOf, storedSession } from '../sessions.js';
import type { Caller } from '../tokens.js';
import type { StatusView, TimelineView } from '../views.js';

const QUIET_MS = 2000;

/** A value in doubt may stand anywhere in a field, not just in the opening that the journal keeps beside its label. */
function withWholeFields(record: JournalRecord): JournalRecord {
  return record.type === 'result' && record.labels ? { ...record, labels: wholeFields(record.labels, record) } : record;
}

function addHistoryRoutes(app: App, service: Service, gate: Gate): void {
  app.get('/v1/sessions/:name', async (request) => {
    const caller = gate.admit(request);
    const name = request.req.param('name');
    const key = caller.role === 'reviewer' ? name : storedSession(caller.name, name);
    const from = wholeQuery(request, 'from') ?? 0;
    const limit = wholeQuery(request, 'limit', MAX_PAGE, 1) ?? MAX_PAGE;
    const rest = await service.guard().store.journal(key, from, limit + 1);
    if (rest.length === 0 && from === 0) throw notFound('session', 'GET /v1/sessions lists the latest.');
    const records = rest.slice(0, limit).map(withWholeFields);
    const next = (records.at(-1)?.seq ?? from - 1) + 1;
    return request.json({ ...nameOf(key), records, next, more: rest.length > limit } satisfies TimelineView);
  });

  app.get('/v1/alerts/:id', async (request) => {
    const caller = gate.admit(request);
    const alert = await service.alerts.detail(request.req.param('id'));
    if (!alert || !mayRead(caller, alert.key)) throw notFound('alert', 'GET /v1/alerts lists them.');
    return request.json(alert);
  });

  app.get('/v1/changes', async (request) => {
    gate.admit(request, 'reviewer');
    if (request.req.query('after') === service.changes.cursor) await service.changes.next(QUIET_MS);
    return request.json({ cursor: service.changes.cursor });
  });
}

export function addTeamRoutes(app: App, service: Service, gate: Gate): void {
  const { configuration } = service;
  const statusFor = ({ role, name }: Caller): StatusView => ({
    role,
    name,
    mode: configuration.current.mode,
    policy: service.guard().policy.hash,
    policyError: role === 'reviewer' ? configuration.error : undefined,
  });
  addHistoryRoutes(app, service, gate);
  app.get('/v1/status', (request) => request.json(statusFor(gate.admit(request))));
  app.post('/v1/policy/reload', async (request) => {
    const caller = gate.admit(request, 'reviewer');
    await configuration.reload().catch((error) => {
      const remedy = 'The last good policy, rules and tokens are still in force.';
      throw new Refusal(422, 'policy.invalid', describeError(error), remedy);
    });
    return request.json(statusFor(caller));
  });
}
