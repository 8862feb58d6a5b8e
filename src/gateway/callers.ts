/** What differs when the gateway serves callers: who may say whose a session is, and what a caller is told. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context } from '../core/model/events.js';
import type { Server } from './messages.js';
import { report } from './report.js';

export interface ContextSource {
  /** From `--context`. No header changes these. */
  fixed?: Context;
  /** Any local program can reach the port, so only the holder of this may give a context. */
  token?: string;
}

export type Claim = { context: Context | undefined; isOwn: boolean } | { status: number; why: string };

const hashOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** `Weir-Context` is form-encoded: `customer=c1&email=ana%40mail.example`. */
export function contextOf(headers: Headers, { fixed, token }: ContextSource): Claim {
  const given = headers.get('weir-context');
  if (token && !timingSafeEqual(hashOf(headers.get('weir-context-token') ?? ''), hashOf(token)))
    return { status: 403, why: 'the context token is missing or wrong.' };
  if (given === null) return { context: fixed, isOwn: false };
  if (!token) return { status: 403, why: 'this gateway was started with no context token, so it takes no context.' };
  const pairs = [...new URLSearchParams(given)].sort(([a], [b]) => (a < b ? -1 : 1));
  const isNew = ([key]: [string, string], at: number): boolean =>
    key !== pairs[at - 1]?.[0] && !Object.hasOwn(fixed ?? {}, key);
  if (!pairs.every(isNew) || !given.includes('='))
    return {
      status: 400,
      why: 'the context must be KEY=VALUE&KEY=VALUE, with each key once and none of the fixed ones.',
    };
  return { context: { ...Object.fromEntries(pairs), ...fixed }, isOwn: true };
}

/** The gateway's own errors, without its name. One that says how to run it goes to the log. */
export function withUnnamedErrors(server: Server): Server {
  return {
    async request(message, exchange) {
      const reply = await server.request(message, exchange);
      if (!reply.error || !reply.own) return reply;
      const said = reply.error.message.replace(/^Weir: /, '');
      if (/weir/i.test(said)) report(said);
      return { ...reply, error: { ...reply.error, message: /weir/i.test(said) ? 'the request failed.' : said } };
    },
    notify: (message) => server.notify(message),
    close: () => server.close(),
  };
}
