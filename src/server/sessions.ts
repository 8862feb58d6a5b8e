import type { Json } from '../core/model/events.js';
import type { Summary } from '../core/state/summary.js';
import { type Caller, DEFAULT_NAMES } from './tokens.js';
import type { SessionName, SessionView } from './views.js';

/**
 * The stored name of an agent's session. No two agents can reach the same one, whatever names they send.
 * The default agent's are unprefixed, so that they are those of `weir hook` on the same home.
 */
export function storedSession(agent: string, session: string): string {
  return agent === DEFAULT_NAMES.agent && !session.startsWith('@') ? session : `@${agent}/${session}`;
}

/** The default agent shares its marks with `weir hook`, as it does its sessions. */
export function ownerOf(agent: string): string | undefined {
  return agent === DEFAULT_NAMES.agent ? undefined : agent;
}

/** The inverse of `storedSession`. */
export function nameOf(key: string): SessionName {
  const slash = key.startsWith('@') ? key.indexOf('/') : -1;
  if (slash < 0) return { key, agent: DEFAULT_NAMES.agent, session: key };
  return { key, agent: key.slice(1, slash), session: key.slice(slash + 1) };
}

export function mayRead(caller: Caller, key: string): boolean {
  return caller.role === 'reviewer' || nameOf(key).agent === caller.name;
}

/** A session whose state is damaged counts as exposed. */
export function overviewOf(stored: Json | undefined): Pick<SessionView, 'exposed' | 'records'> {
  const summary = stored as Summary | undefined;
  return { exposed: !summary || summary.exposed !== undefined, records: summary?.seq ?? 0 };
}
