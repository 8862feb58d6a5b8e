/** The routes through which agents report events and get decisions. */
import { describeError, isWeirError } from '../../core/model/errors.js';
import type { HostEvent } from '../../core/model/events.js';
import { answerEvents } from '../../hosts/hooks/answer.js';
import type { Payload } from '../../hosts/hooks/dialect.js';
import { eventsOf } from '../../hosts/hooks/events.js';
import { callerOf, HOST_NAMES, hostNamed } from '../../hosts/registry.js';
import { handleFrom, reportLost, type Sender } from '../agent-events.js';
import { parseObject, remainsOf } from '../http/body.js';
import { badRequest, forbidden, notFound, Refusal } from '../http/refusal.js';
import { type App, checked, type Gate, numberIn, type Request } from '../http/request.js';
import { EVENT, eventOf, RECALL } from '../requests.js';
import type { Service } from '../service.js';
import { mayRead, storedSession } from '../sessions.js';
import { MAX_WAITERS, type Wait } from '../team/waiters.js';

export const MAX_WAIT_SECONDS = 3600;
/** What a caller that does not say is taken to allow: the shortest default among the hosts' hooks. */
const ASSUMED_TIMEOUT_SECONDS = 60;
const DEADLINE_SECONDS = 20;
const MAX_GUESSED_SESSIONS = 8;

function timeoutOf({ env }: Request): number {
  const declared = env.incoming.headers['weir-timeout']?.toString();
  return numberIn(declared, 'Weir-Timeout', Number.MAX_SAFE_INTEGER) ?? ASSUMED_TIMEOUT_SECONDS;
}

/** Many hosts run a call whose hook timed out, so the wait ends early enough to decide again and answer. */
function waitOf(request: Request, byDefault?: number): Wait | undefined {
  const seconds = numberIn(request.req.query('wait'), 'wait', MAX_WAIT_SECONDS) ?? byDefault;
  if (seconds === undefined) return undefined;
  const timeout = timeoutOf(request);
  return {
    until: performance.now() + Math.min(seconds, timeout - Math.min(15, Math.max(1, timeout / 4))) * 1000,
    // Made on demand: few requests come to wait.
    get signal() {
      return request.req.raw.signal;
    },
  };
}

function timesOf(request: Request, { limits }: Service): Pick<Sender, 'deadline' | 'wait'> {
  const timeout = timeoutOf(request);
  const last = Date.now() + (timeout - Math.min(5, timeout / 10)) * 1000;
  return { deadline: () => Math.min(last, Date.now() + DEADLINE_SECONDS * 1000), wait: waitOf(request, limits.wait) };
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

export function addAgentRoutes(app: App, service: Service, gate: Gate): void {
  /** Reads an agent's event. One that is turned away is lost: the model may read it all the same. */
  async function accept<T>(
    request: Request,
    salvage: Salvage,
    read: (body: Record<string, unknown>) => T,
  ): Promise<{ sender: Sender; input: T }> {
    const caller = gate.identify(request, 'agent');
    const received = await gate.receive(request);
    let bytes = received.bytes;
    try {
      gate.count(caller);
      bytes = await gate.body(request, received);
      return {
        sender: { agent: caller.name, bytes: bytes.length, ...timesOf(request, service) },
        input: read(parseObject(bytes)),
      };
    } catch (error) {
      for (const session of lostSessions(remainsOf(bytes), salvage)) await reportLost(service, caller.name, session);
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
    const { sender, input } = await accept(request, salvage, (body) => {
      if (body.type === 'approval') throw forbidden('reviewer');
      return checked(EVENT, body);
    });
    if (input.afterGap) await reportLost(service, sender.agent, input.session);
    const { decision, labelling, review } = await handleFrom(service, sender, eventOf(input));
    return request.json(decision ?? labelling ?? review ?? {});
  });

  app.post('/v1/recall', async (request) => {
    const { name } = gate.admit(request, 'agent');
    const { session, from = 0 } = checked(RECALL, parseObject(await gate.body(request)));
    return request.json(await service.guard().recall(storedSession(name, session), from));
  });

  // A long poll only holds the request back. The reviewers' route of the same path answers it.
  app.get('/v1/approvals/:id', async (request, next) => {
    const caller = gate.identify(request);
    const wait = waitOf(request);
    const question = wait && (await service.guard().question(request.req.param('id')));
    if (wait && question?.status === 'pending' && mayRead(caller, question.session)) {
      if (service.waiters.isFull) {
        const message = `${MAX_WAITERS} requests already wait at this replica`;
        throw new Refusal(429, 'request.rate', message, 'Poll, or use the webhook.', { 'retry-after': '5' });
      }
      await service.waiters.forAnswer(question.id, wait, caller.role === 'agent');
    }
    await next();
  });

  app.post('/v1/hooks/:host', async (request) => {
    const host = request.req.param('host');
    const wired = hostNamed(host);
    if (!wired) {
      gate.admit(request);
      throw notFound('host', `Use one of: ${HOST_NAMES.join(', ')}.`);
    }
    const {
      sessionField = 'session_id',
      dialect: { callEvents: harmless },
    } = wired;
    const salvage = { sessionField, prefix: `${host}:`, kindField: 'hook_event_name', harmless };
    const { sender, input } = await accept(request, salvage, (payload) => {
      try {
        const { dialect } = callerOf(wired, payload as Payload);
        return { dialect, payload: payload as Payload, events: eventsOf(dialect, payload as Payload) };
      } catch (error) {
        if (isWeirError(error)) throw badRequest(error.message, error.remedy);
        throw badRequest(`the event cannot be read: ${describeError(error)}`);
      }
    });
    const { dialect, payload, events } = input;
    if (request.req.query('afterGap') === 'true' && events[0])
      await reportLost(service, sender.agent, events[0].session);
    return request.json(
      (await answerEvents((event) => handleFrom(service, sender, event as HostEvent), dialect, payload, events)) ?? {},
    );
  });
}
