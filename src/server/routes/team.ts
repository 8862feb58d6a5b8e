/** The routes that people use, mostly through the console. An agent's token sees its own share of them, read-only. */
import { describeError, WeirError } from '../../core/model/errors.js';
import type { JournalRecord } from '../../core/model/events.js';
import { wholeFields } from '../../detect/whole-fields.js';
import type { Question } from '../../guard/api.js';
import { parseObject } from '../http/body.js';
import { notFound, Refusal } from '../http/refusal.js';
import { type App, checked, type Gate, wholeQuery } from '../http/request.js';
import { ANSWER } from '../requests.js';
import type { Service } from '../service.js';
import { mayRead, nameOf, overviewOf, storedSession } from '../sessions.js';
import type { Caller } from '../tokens.js';
import type { QuestionView, SessionView, StatusView, TimelineView } from '../views.js';

const PAGE = 100;
const MAX_PAGE = 1000;
/** An agent's list is its share of this many of the latest sessions. */
const SESSIONS_SCANNED = 5000;
const QUIET_MS = 2000;

function viewOf({ detail, ...question }: Question, caller: Caller, awaited: Set<string>): QuestionView {
  const waiting = question.status === 'pending' && awaited.has(question.id);
  return { ...question, ...nameOf(question.session), waiting, ...(caller.role === 'reviewer' && { detail }) };
}

/** A value in doubt may stand anywhere in a field, not just in the opening that the journal keeps beside its label. */
function withWholeFields(record: JournalRecord): JournalRecord {
  return record.type === 'result' && record.labels ? { ...record, labels: wholeFields(record.labels, record) } : record;
}

function addQuestionRoutes(app: App, service: Service, gate: Gate): void {
  app.get('/v1/approvals', async (request) => {
    const caller = gate.admit(request);
    const limit = wholeQuery(request, 'limit', MAX_PAGE, 1) ?? PAGE;
    const pending = (await service.guard().pending()).filter(({ session }) => mayRead(caller, session));
    const awaited = await service.waiters.awaited();
    return request.json({
      approvals: pending.slice(-limit).map((question) => viewOf(question, caller, awaited)),
      total: pending.length,
    });
  });

  app.get('/v1/approvals/:id', async (request) => {
    const caller = gate.admit(request);
    const question = await service.guard().question(request.req.param('id'));
    if (question && mayRead(caller, question.session))
      return request.json(viewOf(question, caller, await service.waiters.awaited()));
    throw new WeirError('question.unknown', 'there is no such question', 'GET /v1/approvals lists those pending.');
  });

  app.post('/v1/approvals/:id', async (request) => {
    const caller = gate.admit(request, 'reviewer');
    const answer = checked(ANSWER, parseObject(await gate.body(request)));
    const question = await service.guard().approve(request.req.param('id'), { via: 'api', ...answer, by: caller.name });
    service.changes.announce();
    return request.json(viewOf(question, caller, new Set()));
  });
}

function addHistoryRoutes(app: App, service: Service, gate: Gate): void {
  app.get('/v1/sessions', async (request) => {
    const caller = gate.admit(request);
    const limit = wholeQuery(request, 'limit', MAX_PAGE, 1) ?? PAGE;
    const latest = await service.guard().store.sessions(caller.role === 'reviewer' ? limit : SESSIONS_SCANNED);
    const sessions = latest
      .filter(({ session }) => mayRead(caller, session))
      .slice(0, limit)
      .map(
        ({ session, updated, summary }): SessionView => ({ ...nameOf(session), time: updated, ...overviewOf(summary) }),
      );
    return request.json({ sessions });
  });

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

  app.get('/v1/alerts', async (request) => {
    const { role, name } = gate.admit(request);
    const limit = wholeQuery(request, 'limit', MAX_PAGE, 1) ?? PAGE;
    const before = wholeQuery(request, 'before', Number.MAX_SAFE_INTEGER, 1);
    return request.json(await service.alerts.page(role === 'agent' ? name : undefined, limit, before));
  });

  app.get('/v1/interruptions', async (request) => {
    gate.admit(request, 'reviewer');
    return request.json({ interruptions: await service.interruptions.top(PAGE) });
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
  addQuestionRoutes(app, service, gate);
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
