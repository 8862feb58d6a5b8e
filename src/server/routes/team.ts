/** Timelines, alerts and the policy in force. An agent's token sees its own share of them, read-only. */
import { describeError } from '../../core/model/errors.js';
import { notFound, Refusal } from '../http/refusal.js';
import { type App, type Gate, wholeQuery } from '../http/request.js';
import { MAX_PAGE } from '../search/filters.js';
import type { Service } from '../service.js';
import { mayRead, storedSession } from '../sessions.js';
import { timelineOf } from '../team/timeline.js';
import type { Caller } from '../tokens.js';
import type { StatusView } from '../views.js';

const QUIET_MS = 2000;

function addHistoryRoutes(app: App, service: Service, gate: Gate): void {
  app.get('/v1/sessions/:name', async (request) => {
    const caller = gate.admit(request);
    const name = request.req.param('name');
    const key = caller.role === 'reviewer' ? name : storedSession(caller.name, name);
    const from = wholeQuery(request, 'from') ?? 0;
    const limit = wholeQuery(request, 'limit', MAX_PAGE, 1) ?? MAX_PAGE;
    const page = await timelineOf(service.guard().store, key, from, limit);
    if (page.records.length === 0 && from === 0) throw notFound('session', 'GET /v1/sessions lists the latest.');
    return request.json(page);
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
