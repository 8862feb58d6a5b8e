import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { isWeirError, WeirError } from '../../core/model/errors.js';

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

export function bodyOf({ code, message, remedy }: Refusal): object {
  return { error: { code, message, remedy } };
}

export function badRequest(message: string, remedy = 'GET /openapi.json describes every request.'): Refusal {
  return new Refusal(400, 'request.invalid', message, remedy);
}

export function notFound(what: string, remedy: string): Refusal {
  return new Refusal(404, 'request.not-found', `there is no such ${what}`, remedy);
}

export function forbidden(needed: 'agent' | 'reviewer'): Refusal {
  const [message, remedy] =
    needed === 'reviewer'
      ? ["this needs a reviewer's token", "An agent's token can never approve, change policy or see other agents."]
      : ["this needs an agent's token", "Never give an agent a reviewer's token: it could approve its own calls."];
  return new Refusal(403, 'request.forbidden', message, remedy);
}

const STATUSES: Record<string, ContentfulStatusCode> = {
  'question.unknown': 404,
  'question.closed': 409,
  'context.changed': 409,
  'context.missing': 409,
  'context.large': 400,
  'session.erased': 410,
  'erase.target': 400,
};

/** Whatever else goes wrong is the service's fault, most often its store's. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (!isWeirError(error))
    return new Refusal(500, 'service.failed', 'the service failed on this request', 'Its log has the cause.');
  return new Refusal(STATUSES[error.code] ?? 503, error.code, error.message, error.remedy ?? 'Try again shortly.');
}
