import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { WeirError } from '../../core/errors.js';

/** A request that the service turns away, with the status to say so. */
export class Refusal extends WeirError {
  constructor(
    readonly status: ContentfulStatusCode,
    code: string,
    message: string,
    remedy: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(code, message, remedy);
  }
}

export function badRequest(message: string, remedy = 'GET /openapi.json describes every request.'): Refusal {
  return new Refusal(400, 'request.invalid', message, remedy);
}

export function notFound(what: string, remedy: string): Refusal {
  return new Refusal(404, 'request.not-found', `there is no such ${what}`, remedy);
}
