import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { OriginCheck } from './http/origin.js';
import { bodyOf, notFound, Refusal, refusalOf } from './http/refusal.js';
import { type App, Gate, type Request } from './http/request.js';
import { logFailure } from './log.js';
import { addAgentRoutes } from './routes/agents.js';
import { addConsoleRoutes } from './routes/console.js';
import { addErasureRoute } from './routes/erasure.js';
import { addListRoutes } from './routes/lists.js';
import { addOperationRoutes } from './routes/operations.js';
import { addQuestionRoutes } from './routes/questions.js';
import { addTeamRoutes } from './routes/team.js';
import { addTraceRoutes, refuseTraces, TRACES_PATH } from './routes/traces.js';
import type { Service } from './service.js';

function refuse(request: Request, refusal: Refusal): Response {
  if (request.req.path === TRACES_PATH) return refuseTraces(request, refusal);
  return request.json(bodyOf(refusal), refusal.status, refusal.headers);
}

export function createApp(service: Service): App {
  const app: App = new Hono();
  const origins = new OriginCheck(service.limits.allowedHosts);
  const gate = new Gate(service);

  app.use(async (request, next) => {
    const { incoming, outgoing } = request.env;
    const start = performance.now();
    outgoing.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    origins.check(incoming.headers);
    await next();
    if (service.changes.closed) outgoing.setHeader('connection', 'close');
    const labels = { route: routePath(request, -1), status: request.res.status };
    service.metrics.requests.observe(labels, (performance.now() - start) / 1000);
  });
  addAgentRoutes(app, service, gate);
  addTraceRoutes(app, service, gate);
  addQuestionRoutes(app, service, gate);
  addListRoutes(app, service, gate);
  addTeamRoutes(app, service, gate);
  addErasureRoute(app, service, gate);
  addOperationRoutes(app, service, gate);
  addConsoleRoutes(app);

  app.notFound((request) => {
    const methodsOf = (method: string): boolean => app.router.match(method, request.req.path)[0].length > 1;
    const allow = ['GET', 'POST'].filter(methodsOf).join(', ');
    if (!allow) return refuse(request, notFound('route', 'GET /openapi.json lists them.'));
    return refuse(
      request,
      new Refusal(405, 'request.method', 'this route does not take that method', `Use ${allow}.`, { allow }),
    );
  });
  app.onError((error, request) => {
    const refusal = refusalOf(error);
    if (refusal !== error && refusal.status >= 500) logFailure('a request', error);
    return refuse(request, refusal);
  });
  return app;
}
