/** Lists that can be searched and paged, and the overview. An agent's token sees its own share. */
import type { Query } from '../../store/search/search-index.js';
import { badRequest } from '../http/refusal.js';
import { type App, type Gate, numberIn, type Request, wholeQuery } from '../http/request.js';
import { agentIn, type Kind, queryOf, timeIn } from '../search/filters.js';
import { TALLY_MS } from '../search/indexer.js';
import { DAY_MS } from '../search/interruptions.js';
import type { Period } from '../search/overview.js';
import type { Page } from '../search/page.js';
import type { Service } from '../service.js';
import type { AlertView, SessionView, StopView } from '../views.js';

/** Seconds for which a list waits for an index that is far behind, as after an upgrade. */
const WAIT = { plain: 2, search: 20, most: 60 };
const MAX_PERIODS = 1000;

function waitOf({ req }: Request, byDefault: number): number {
  return 1000 * (numberIn(req.query('wait'), 'wait', WAIT.most) ?? byDefault);
}

/** The latest sessions are indexed first, so the start of a plain list need not wait for the rest. */
function isPlain({ facets, tags, text, since, until, after }: Query): boolean {
  return [...facets, ...tags, text, since, until, after].every((filter) => filter === undefined);
}

function periodOf(request: Request): Period {
  const step = 1000 * (wholeQuery(request, 'step', (366 * DAY_MS) / 1000, TALLY_MS / 1000) ?? 3600);
  if (step % TALLY_MS !== 0) throw badRequest(`\`step\` must be a multiple of ${TALLY_MS / 1000} seconds`);
  const end = timeIn(request, 'until') ?? Date.now() + 1;
  const start = timeIn(request, 'since') ?? Math.ceil(end / step) * step - Math.max(DAY_MS, step);
  const [since, until] = [Math.floor(start / TALLY_MS) * TALLY_MS, Math.ceil(end / TALLY_MS) * TALLY_MS];
  if (end <= start) throw badRequest('`since` must be before `until`, which is now unless it is given');
  if ((until - since) / step > MAX_PERIODS)
    throw badRequest(`that is more than ${MAX_PERIODS} periods`, 'Give a longer `step` or a later `since`.');
  return { since, until, step };
}

export function addListRoutes(app: App, { search }: Service, gate: Gate): void {
  function find<View>(request: Request, kind: Kind): Promise<Page<View>> {
    const query = queryOf(request, gate.admit(request), kind);
    return search.find(query, waitOf(request, isPlain(query) ? WAIT.plain : WAIT.search));
  }

  app.get('/v1/sessions', async (request) => {
    const { views: sessions, ...paging } = await find<SessionView>(request, 'session');
    return request.json({ sessions, ...paging });
  });

  app.get('/v1/stops', async (request) => {
    const { views: stops, ...paging } = await find<StopView>(request, 'stop');
    return request.json({ stops, ...paging });
  });

  app.get('/v1/alerts', async (request) => {
    const { views: alerts, total, next } = await find<AlertView>(request, 'alert');
    return request.json({ alerts, total, next: next && alerts.at(-1)?.id });
  });

  app.get('/v1/interruptions', async (request) => {
    gate.admit(request, 'reviewer');
    return request.json(await search.interruptions(waitOf(request, WAIT.search)));
  });

  app.get('/v1/overview', async (request) => {
    const agent = agentIn(request, gate.admit(request));
    return request.json(await search.overview(agent, periodOf(request), waitOf(request, WAIT.search)));
  });
}
