/** Answers a hook's input with containment around the guard. Its code is loaded only where there is something to do. */
import { existsSync } from 'node:fs';
import { sessionFolder } from '../../contain/folders.js';
import type { HostEvent, Json } from '../../core/model/events.js';
import type { Policy } from '../../core/model/policy.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import type { Handle } from '../../guard/api.js';
import type { Sandboxing } from '../sandbox/index.js';
import type { HookOutcome, Payload } from './dialect.js';
import type { HookHost } from './host.js';

export interface LocalHook {
  host: HookHost;
  handle: Handle;
  level: SandboxLevel;
  home: string;
  policy: Policy;
}

/** What opaque code changed reaches the guard as the result of a write, so that the journal holds it. */
export function writeOf(
  { session, cwd, agent }: Pick<HostEvent, 'session' | 'cwd' | 'agent'>,
  paths: string[],
): HostEvent {
  return { type: 'result', session, cwd, agent, tool: 'shell:changed', args: { paths }, text: [] };
}

export async function answerSandboxed(
  hook: LocalHook,
  payload: Payload,
  events: HostEvent[],
): Promise<Json | undefined> {
  const { host, handle, level, home, policy } = hook;
  const session = events[0]?.session ?? `${host.name}:${payload.session_id}`;
  const load = async (): Promise<Sandboxing | undefined> => {
    const own = await host.sandbox?.();
    return (
      own &&
      new (await import('../sandbox/index.js')).Sandboxing({ level, host: own.sandbox, home, policy, payload, session })
    );
  };
  let sandboxing = level !== 'off' || existsSync(sessionFolder(home, session)) ? await load() : undefined;
  const { refusal } = sandboxing?.onPayload(events) ?? {};
  if (refusal) return host.dialect.refuse(payload, refusal);
  let outcome: HookOutcome = {};
  for (const given of events) {
    const { changed = [], notice, context } = sandboxing?.review(given) ?? {};
    if (changed.length > 0 && given.type !== 'result') await handle(writeOf(given, changed));
    const event = given.type === 'call' && sandboxing ? await sandboxing.withLevel(given) : given;
    const reply = await handle(event);
    if (changed.length > 0 && given.type === 'result') await handle(writeOf(given, changed));
    const notices = [notice, reply.notice, reply.review?.notice, reply.labelling?.notice].filter(Boolean).join('\n');
    outcome = { decision: reply.decision, ...reply.labelling, context, notice: notices || undefined };
    if (reply.opaque) sandboxing ??= await load();
    if (event.type === 'call' && sandboxing) outcome = await sandboxing.afterCall(event, reply);
  }
  return host.dialect.answer(payload, outcome);
}
