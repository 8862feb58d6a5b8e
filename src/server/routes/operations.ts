/** What load balancers, Prometheus and client generators ask for. */

import { Refusal } from '../http/refusal.js';
import type { App, Gate } from '../http/request.js';
import { logFailure } from '../log.js';
import { openApiDocument } from '../openapi.js';
import type { Service } from '../service.js';

const PROBE_LASTS_MS = 250;

export function addOperationRoutes(app: App, service: Service, gate: Gate): void {
  // Anyone may ask, so answers are shared: a flood of probes must not become a flood on the store.
  let probe: Promise<boolean> | undefined;
  // It writes: a standby, or a full disk, still answers reads, and every call would be refused.
  const storeAnswers = (): Promise<boolean> =>
    service
      .guard()
      .store.transactShared(async (shared) => shared('upkeep').set('probed', Date.now()))
      .then(
        () => true,
        (error) => {
          logFailure('writing to the store', error);
          return false;
        },
      )
      .finally(() => setTimeout(() => (probe = undefined), PROBE_LASTS_MS).unref());

  app.get('/healthz', async (request) => {
    probe ??= storeAnswers();
    if (await probe) return request.json({ status: 'ready' });
    throw new Refusal(503, 'store.unavailable', 'the store cannot be written to', "The service's log has the cause.");
  });
  app.get('/livez', (request) => request.json({}));
  app.get('/metrics', async (request) => {
    gate.admit(request);
    const { registry } = service.metrics;
    return request.body(await registry.metrics(), 200, { 'content-type': registry.contentType });
  });
  let document: object | undefined;
  app.get('/openapi.json', (request) => {
    document ??= openApiDocument();
    return request.json(document);
  });
}
