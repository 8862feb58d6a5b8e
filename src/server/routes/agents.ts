/** The routes through which agents report events and get decisions. */
import type * as z from 'zod';
import { describeError, isWeirError } from '../../core/model/errors.js';
import type { Guard } from '../../guard/api.js';
import { answerTranslated } from '../../hosts/hooks/answer.js';
import type { Payload } from '../../hosts/hooks/dialect.js';
import { dialectOf, HOST_NAMES } from '../../hosts/registry.js';
import { AgentGuard, type ReviewWait } from '../agent-guard.js';
import { parseObject } from '../http/body.js';
import { badRequest, forbidden, notFound } from '../http/refusal.js';
import { type App, checked, type Gate, numberIn, type Request } from '../http/request.js';
import { EVENT } from '../requests.js';
import type { Service } from '../service.js';
import { storedSession } from '../sessions.js';

export const MAX_WAIT_SECONDS = 3600;
/** What a caller that does not say is taken to allow: the shortest default among the hosts' hooks. */
const ASSUMED_TIMEOUT_SECONDS = 60;
const MAX_GUESSED_SESSIONS = 8;

/** Many hosts run a call whose hook timed out, so the wait ends early enough to decide again and answer. */
function waitOf({ req, env }: Request, { limits }: Service): ReviewWait | undefined {
  const wait = numberIn(req.query('wait'), 'wait', MAX_WAIT_SECONDS) ?? limits.wait;
  if (wait === undefined) return undefined;
  const declared = env.incoming.headers['weir-timeout']?.toString();
  const timeout = numberIn(declared, 'Weir-Timeout', Number.MAX_SAFE_INTEGER) ?? ASSUMED_TIMEOUT_SECONDS;
  const margin = Math.min(15, Math.max(1, timeout / 4));
  return {
    until: performance.now() + Math.min(wait, timeout - margin) * 1000,
    abandoned: () => env.outgoing.destroyed,
  };
}

/** How to find, in a body that cannot be used, the sessions that it may belong to. */
interface Salvage {
  sessionField: string;
  prefix: string;
  kindField: string;
  /** Kinds of event whose loss hides nothing from the guard. */
  harmless: string[];
}

function valuesOf(field: string, text: string): string[] {
  const matches = text.matchAll(new RegExp(String.raw`"${field}"\s{0,9}:\s{0,9}("(?:[^"\\]|\\.){1,1024}")`, 'g'));
  return [...new Set([...matches].map((match) => match[1] ?? ''))].slice(0, MAX_GUESSED_SESSIONS).flatMap((quoted) => {
    try {
      return [JSON.parse(quoted)];
    } catch {
      return [];
    }
  });
}

function lostSessions(text: string, { sessionField, prefix, kindField, harmless }: Salvage): string[] {
  const kinds = valuesOf(kindField, text);
  if (kinds.length > 0 && kinds.every((kind) => harmless.includes(kind))) return [];
  return valuesOf(sessionField, text).map((session) => prefix + session);
}

function deliver(guard: Guard, event: z.infer<typeof EVENT>): Promise<unknown> {
  switch (event.type) {
    case 'start':
      return guard.start(event);
    case 'prompt':
      return guard.prompt(event);
    case 'answer':
      return guard.answer(event);
    case 'call': {
      const { canAsk, mayGoUnreported, ...call } = event;
      return guard.call(call, { canAsk, mayGoUnreported });
    }
    case 'result': {
      const { canReplace, text, ...result } = event;
      return guard.result({ ...result, text: [text].flat() }, { canReplace });
    }
  }
}

export function addAgentRoutes(app: App, service: Service, gate: Gate): void {
  /** Reads an agent's event. One that is turned away exposes its session: the model may read it all the same. */
  async function accept<T>(
    request: Request,
    salvage: Salvage,
    read: (body: Record<string, unknown>) => T,
  ): Promise<{ agent: string; guard: Guard; input: T }> {
    const caller = gate.identify(request, 'agent');
    const received = await gate.receive(request);
    let bytes = received.bytes;
    try {
      gate.count(caller);
      bytes = await gate.body(request, received);
      const guard = new AgentGuard(service, caller.name, waitOf(request, service));
      return { agent: caller.name, guard, input: read(parseObject(bytes)) };
    } catch (error) {
      for (const session of lostSessions(bytes.toString(), salvage))
        service.gaps.add(storedSession(caller.name, session));
      throw error;
    }
  }

  app.post('/v1/events', async (request) => {
    const salvage = {
      sessionField: 'session',
      prefix: '',
      kindField: 'type',
      harmless: ['call', 'answer', 'approval'],
    };
    const { agent, guard, input } = await accept(request, salvage, (body) => {
      if (body.type === 'approval') throw forbidden('reviewer');
      return checked(EVENT, body);
    });
    const { afterGap, ...event } = input;
    if (afterGap) service.gaps.add(storedSession(agent, event.session));
    return request.json((await deliver(guard, event)) ?? {});
  });

  app.post('/v1/hooks/:host', async (request) => {
    const host = request.req.param('host');
    const dialect = dialectOf(host);
    if (!dialect) {
      gate.admit(request);
      throw notFound('host', `Use one of: ${HOST_NAMES.join(', ')}.`);
    }
    const harmless = ['PreToolUse', 'BeforeTool'];
    const salvage = { sessionField: 'session_id', prefix: `${host}:`, kindField: 'hook_event_name', harmless };
    const { agent, guard, input } = await accept(request, salvage, (payload) => {
      try {
        return { payload: payload as Payload, translation: dialect.translate(payload as Payload) };
      } catch (error) {
        if (isWeirError(error)) throw badRequest(error.message, error.remedy);
        throw badRequest(`the event cannot be read: ${describeError(error)}`);
      }
    });
    if (request.req.query('afterGap') === 'true')
      for (const { session } of input.translation.events.slice(0, 1)) service.gaps.add(storedSession(agent, session));
    return request.json((await answerTranslated(guard, dialect, input.payload, input.translation)) ?? {});
  });
}
