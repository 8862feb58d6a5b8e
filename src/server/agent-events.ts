/** One request's way to the guard: an agent's own sessions, the service's clock, and the wait for a reviewer. */
import { isRejection } from '../core/model/errors.js';
import type { CallEvent, HostEvent } from '../core/model/events.js';
import type { Reply } from '../guard/api.js';
import type { Service } from './service.js';
import { ownerOf, storedSession } from './sessions.js';
import type { Wait } from './team/waiters.js';

export interface Sender {
  agent: string;
  /** The size of the request's body. */
  bytes: number;
  /** By when work that begins now must end, in milliseconds since 1970. */
  deadline(): number;
  /** Without it, a host that can ask puts the question to its own user. */
  wait?: Wait;
}

/** Hosts give the model a result whatever the hook answers, so an attacker could hide one by making it too large. */
export function reportLost(service: Service, agent: string, session: string): Promise<unknown> {
  service.metrics.gaps.inc();
  // What cannot be stored now stays owed.
  return service
    .guard()
    .handle({ type: 'lost', session: storedSession(agent, session) })
    .catch(() => {});
}

async function decideReviewed(
  service: Service,
  call: CallEvent,
  { bytes, deadline }: Sender,
  wait: Wait,
): Promise<Reply> {
  const decide = (): Promise<Reply> =>
    service.threads.handle({ ...call, host: { ...call.host, canAsk: false } }, bytes, deadline());
  const { decision } = await decide();
  if (decision?.outcome !== 'deny' || !decision.approvable) return { decision };
  if (performance.now() >= wait.until || service.waiters.isFull) return { decision };

  const { status = 'pending' } = (await service.waiters.forAnswer(decision.id, wait)) ?? {};
  // Deciding again spends the approval, and checks whatever changed during the wait.
  if (status === 'approved' && !wait.signal.aborted) return decide();
  if (status === 'declined')
    return {
      decision: {
        ...decision,
        approvable: false,
        message: 'A reviewer declined this call, so nothing ran. Do not try it again.',
      },
    };
  return {
    decision:
      status === 'pending' ? { ...decision, message: `No reviewer answered in time. ${decision.message}` } : decision,
  };
}

export async function handleFrom(service: Service, sender: Sender, event: HostEvent): Promise<Reply> {
  const { agent, bytes, deadline, wait } = sender;
  // A time that the agent chose could step around a budget's period or an approval's expiry.
  const own = { ...event, session: storedSession(agent, event.session), owner: ownerOf(agent), time: undefined };
  if (own.type === 'start' && own.parent !== undefined) own.parent = storedSession(agent, own.parent);
  if (own.type === 'call' && wait) return decideReviewed(service, own, sender, wait);
  try {
    return await service.threads.handle(own, bytes, deadline());
  } catch (error) {
    if (own.type !== 'answer' && !isRejection(error)) await reportLost(service, agent, event.session);
    throw error;
  }
}
