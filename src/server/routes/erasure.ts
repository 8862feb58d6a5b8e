import type { ErasureTarget } from '../../guard/api.js';
import { erase } from '../../guard/erase.js';
import { parseObject } from '../http/body.js';
import { type App, checked, type Gate } from '../http/request.js';
import { log } from '../log.js';
import { ERASURE } from '../requests.js';
import type { Service } from '../service.js';
import { nameOf, storedSession } from '../sessions.js';
import { eraseServiceRecords } from '../team/erasure.js';

/** For reviewers only: an agent that could erase could remove the record of what it did. */
export function addErasureRoute(app: App, service: Service, gate: Gate): void {
  app.post('/v1/erase', async (request) => {
    const caller = gate.admit(request, 'reviewer');
    const { agent, session, context } = checked(ERASURE, parseObject(await gate.body(request)));
    const key = session === undefined || agent === undefined ? session : storedSession(agent, session);
    const { store } = service.guard();
    const { sessions } = await erase(store, { session: key, context } as ErasureTarget, {
      among: (each) => agent === undefined || nameOf(each).agent === agent,
      alongside: async (all) => service.search.forget([], await eraseServiceRecords(store, all)),
    });
    await service.search.forget(sessions, []);
    log(`${caller.name} erased ${sessions.length} sessions`);
    service.changes.announce();
    return request.json({ sessions });
  });
}
