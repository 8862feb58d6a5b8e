/** Questions, their answers, and the yeses that still stand. An agent's token sees its own share of them, read-only. */
import { WeirError } from '../../core/model/errors.js';
import type { Question } from '../../guard/api.js';
import { parseObject } from '../http/body.js';
import { Refusal } from '../http/refusal.js';
import { type App, checked, type Gate } from '../http/request.js';
import { ANSWER, REVOCATION } from '../requests.js';
import { queryOf } from '../search/filters.js';
import { findQuestions, findStanding } from '../search/open.js';
import type { Service } from '../service.js';
import { mayRead, nameOf } from '../sessions.js';
import type { Caller } from '../tokens.js';
import type { QuestionView, StandingView } from '../views.js';

function viewOf({ detail, ...question }: Question, caller: Caller, awaited?: Set<string>): QuestionView {
  const waiting = question.status === 'pending' && awaited?.has(question.id) === true;
  return { ...question, ...nameOf(question.session), waiting, ...(caller.role === 'reviewer' && { detail }) };
}

function checkWhole(question: Question | undefined): void {
  if (question?.status !== 'pending' || !question.truncated) return;
  const remedy = 'Decline it. If you have read the whole call elsewhere, answer with "unseen": true.';
  throw new Refusal(422, 'question.truncated', 'this call is too large to be shown whole', remedy);
}

export function addQuestionRoutes(app: App, service: Service, gate: Gate): void {
  app.get('/v1/approvals', async (request) => {
    const caller = gate.admit(request);
    const query = queryOf(request, caller, 'question');
    const [pending, awaited] = await Promise.all([service.guard().pending(), service.waiters.awaited()]);
    const { views, ...paging } = findQuestions(pending, query);
    return request.json({ approvals: views.reverse().map((each) => viewOf(each, caller, awaited)), ...paging });
  });

  app.get('/v1/approvals/:id', async (request) => {
    const caller = gate.admit(request);
    const question = await service.guard().question(request.req.param('id'));
    if (question && mayRead(caller, question.session))
      return request.json(viewOf(question, caller, await service.waiters.awaited()));
    throw new WeirError('question.unknown', 'there is no such question', 'GET /v1/approvals lists those pending.');
  });

  app.post('/v1/approvals/:id', async (request) => {
    const [caller, id] = [gate.admit(request, 'reviewer'), request.req.param('id')];
    const {
      unseen,
      via: way = 'api',
      by = caller.name,
      ...answer
    } = checked(ANSWER, parseObject(await gate.body(request)));
    if (answer.approved && !unseen) checkWhole(await service.guard().question(id));
    // The record always says whose token it was.
    const via = by === caller.name ? way : `${way}, as ${caller.name}`;
    const question = await service.guard().approve(id, { ...answer, via, by });
    service.changes.announce();
    return request.json(viewOf(question, caller));
  });

  app.get('/v1/standing', async (request) => {
    const query = queryOf(request, gate.admit(request), 'standing');
    const { views, ...paging } = findStanding(await service.guard().standing(), query);
    const standing = views.map((yes): StandingView => ({ ...yes, ...nameOf(yes.session) }));
    return request.json({ standing, ...paging });
  });

  app.post('/v1/standing/:id/revoke', async (request) => {
    const caller = gate.admit(request, 'reviewer');
    const body = await gate.body(request);
    const { via = 'api' } = checked(REVOCATION, body.length > 0 ? parseObject(body) : {});
    const question = await service.guard().revoke(request.req.param('id'), { by: caller.name, via });
    service.changes.announce();
    return request.json(viewOf(question, caller));
  });
}
