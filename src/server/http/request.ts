import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type * as z from 'zod';
import { printable } from '../../text/printable.js';
import type { Service } from '../service.js';
import type { Caller, Role } from '../tokens.js';
import { contentOf, type Received, receive } from './body.js';
import { RateLimit } from './rate-limit.js';
import { badRequest, forbidden, Refusal } from './refusal.js';

export type App = Hono<{ Bindings: HttpBindings }>;
export type Request = Context<{ Bindings: HttpBindings }>;

/** What every route does before its own work: who is calling, whether they may, and how much they may send. */
export class Gate {
  private readonly rate: RateLimit;
  private batch: Promise<void> | undefined;

  constructor(private readonly service: Service) {
    this.rate = new RateLimit(service.limits.rate);
  }

  /** The caller, who must have `role` if one is given, and be within the rate. */
  admit(request: Request, role?: Role): Caller {
    const caller = this.identify(request, role);
    this.count(caller);
    return caller;
  }

  identify({ env }: Request, role?: Role): Caller {
    const token = /^bearer +(\S+)$/i.exec(env.incoming.headers.authorization ?? '')?.[1];
    const caller = token === undefined ? undefined : this.service.configuration.current.tokens.find(token);
    if (!caller) {
      const message = token === undefined ? 'the request has no bearer token' : 'the token is not known';
      const remedy = 'Send the header "Authorization: Bearer TOKEN".';
      throw new Refusal(401, 'request.unauthorised', message, remedy, { 'www-authenticate': 'Bearer' });
    }
    if (role && caller.role !== role) throw forbidden(role);
    return caller;
  }

  count({ role, name }: Caller): void {
    if (this.rate.admits(`${role} ${name}`)) return;
    const message = `this token made more than ${this.rate.perSecond} requests a second`;
    throw new Refusal(429, 'request.rate', message, 'Slow down, or raise --rate.', { 'retry-after': '1' });
  }

  /** Requests that arrive together go on together: run step by step, they keep the processor's caches warm. */
  async receive({ env }: Request): Promise<Received> {
    const received = await receive(env.incoming, this.service.limits.maxBodyBytes);
    this.batch ??= new Promise((resolve) =>
      setImmediate(() => {
        this.batch = undefined;
        resolve();
      }),
    );
    await this.batch;
    return received;
  }

  async body(request: Request, received?: Received): Promise<Buffer> {
    return contentOf(request.env.incoming, received ?? (await this.receive(request)), this.service.limits.maxBodyBytes);
  }
}

/** A number from a query or a header, if it is there. */
export function numberIn(text: string | undefined, name: string, most: number, least = 0): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw badRequest(`\`${name}\` must be a number from ${least} to ${most}`);
}

export function wholeQuery(
  request: Request,
  name: string,
  most = Number.MAX_SAFE_INTEGER,
  least = 0,
): number | undefined {
  const value = numberIn(request.req.query(name), name, most, least);
  return value === undefined ? undefined : Math.floor(value);
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `\`${path.join('.') || 'body'}\`: ${message}`);
  throw badRequest(printable(faults.join('; '), 400));
}
