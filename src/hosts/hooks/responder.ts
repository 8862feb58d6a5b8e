/** Answers hook inputs on the host's machine, with a guard of its own or through a service. */
import { readFileSync } from 'node:fs';
import type { HostEvent, Json, Mode } from '../../core/model/events.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import type { Handle } from '../../guard/api.js';
import { entryOf, inMode, machineOf } from '../../guard/entry.js';
import { reachesModel } from '../../guard/handle.js';
import { defaultPolicy, weirHome } from '../../guard/home.js';
import { type OpenPolicy, openPolicy } from '../../guard/policy-cache.js';
import { packageFile } from '../../package-files.js';
import { FileStore } from '../../store/files/file-store.js';
import { callerOf } from '../registry.js';
import { parsePayload, refusalOf } from './answer.js';
import { readContext } from './context-file.js';
import type { Payload } from './dialect.js';
import { eventsOf, takesContext } from './events.js';
import type { HookHost } from './host.js';
import { answerSandboxed } from './sandboxed.js';

export interface HookOptions {
  host: string;
  home?: string;
  policy?: string;
  mode?: Mode;
  sandbox?: SandboxLevel;
  lines?: boolean;
  server?: string;
  tokenFile?: string;
  /** A file. */
  context?: string;
  /** Seconds. */
  deadline?: number;
}

/** One input, as far as it could be read. */
interface Reading {
  host: HookHost;
  payload?: Payload;
  events?: HostEvent[];
}

/** Hosts are wired to wait 60 s, and 600 s where a call may wait for a reviewer. */
const DEADLINE_SECONDS = 20;
const REVIEWED_DEADLINE_SECONDS = 570;

function fieldIn(input: string, name: string): string | undefined {
  const [, json] = new RegExp(`"${name}"\\s*:\\s*("(?:[^"\\\\]|\\\\.){1,1024}")`).exec(input) ?? [];
  try {
    return json && JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** In a process of its own, since a host is waiting for this one. */
async function startSweep(home: string, policy: string): Promise<void> {
  const { spawn } = await import('node:child_process');
  const words = [packageFile('dist', 'weir.cjs'), 'sweep', '--home', home, '--policy', policy];
  spawn(process.execPath, words, { detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}

export class Responder {
  private readonly store: FileStore;
  private current: { name: string; opened: OpenPolicy; entry: Handle } | undefined;

  constructor(
    private readonly options: HookOptions,
    private readonly host: HookHost,
  ) {
    this.store = new FileStore(weirHome(options.home));
  }

  /** `undefined` is no objection. Never rejects, and answers by the deadline. */
  async respond(input: string): Promise<Json | undefined> {
    const reading: Reading = { host: this.host };
    let timer: NodeJS.Timeout | undefined;
    let answered = false;
    try {
      const sent = parsePayload(input);
      const host = callerOf(this.host, sent, process.env);
      Object.assign(reading, { host, payload: sent });
      let payload = host.dialect.complete?.(sent, this.store.home) ?? sent;
      reading.events = eventsOf(host.dialect, payload);
      if (this.options.context !== undefined) {
        // In the payload, so that a service gets it too. If it cannot be read, the events above say what is lost.
        payload = { ...payload, weir_context: readContext(this.options.context) };
        if (reading.events.some(takesContext)) reading.events = eventsOf(host.dialect, payload);
      }
      const { events } = reading;
      const reviewed = this.options.server !== undefined && events.some(({ type }) => type === 'call');
      const seconds = this.options.deadline ?? (reviewed ? REVIEWED_DEADLINE_SECONDS : DEADLINE_SECONDS);
      const late = new Promise<never>((_, reject) => {
        const cause = `there was no decision within ${seconds} s\nTry again. \`weir doctor\` checks the state.`;
        const end = Date.now() + seconds * 1000;
        // Most hooks answer without waiting for anything, and so never pay for setting up Node's timers.
        process.nextTick(() => {
          if (!answered) timer = setTimeout(() => reject(new Error(cause)), Math.max(1, end - Date.now()));
        });
      });
      return await Promise.race([this.answerOnce({ host, payload, events }, seconds), late]);
    } catch (error) {
      return this.refuse(input, error, reading);
    } finally {
      answered = true;
      if (timer) clearTimeout(timer);
    }
  }

  /** The model may read a result that Weir could not, so whatever may have been one leaves a `lost` event owed. */
  refuse(input: string, error: unknown, { host, payload, events }: Reading = { host: this.host }): Json {
    const [id, name] = [host.sessionField ?? 'session_id', 'hook_event_name'].map(
      (key) => payload?.[key] ?? fieldIn(input, key),
    );
    const isCall = host.dialect.callEvents.some((each) => each === name);
    const guessed = typeof id === 'string' && !isCall ? `${host.name}:${id}` : undefined;
    const isRead = (event: HostEvent): unknown =>
      event.type === 'prompt' ? host.dialect.cannotStopPrompts : reachesModel(event);
    const session = events ? events.find(isRead)?.session : guessed;
    try {
      if (session !== undefined) this.store.oweLoss(session)(false);
    } catch {
      // State that cannot be written refuses every call.
    }
    return refusalOf(host.dialect, payload, error);
  }

  private async answerOnce(reading: Required<Reading>, seconds: number): Promise<Json | undefined> {
    const { host, payload, events } = reading;
    const [first, identity] = [events[0], host.dialect.identify?.(payload)];
    if (!first || identity === undefined) return this.answer(reading, seconds);
    const { policy = '', mode = '', server = '', host: wired } = this.options;
    const copy = {
      event: first,
      identity: [identity, policy, mode, server],
      way: `${wired} ${payload.hook_event_name}`,
    };
    return (await import('./once.js')).once(this.store.home, copy, () => this.answer(reading, seconds));
  }

  private async answer({ host, payload, events }: Required<Reading>, seconds: number): Promise<Json | undefined> {
    const { server: url, tokenFile, sandbox = 'off' } = this.options;
    const deadline = Date.now() + seconds * 1000;
    if (url === undefined) {
      const { entry, opened } = await this.entry(events);
      // The sandbox was wired for another host's commands.
      const [level, { home }] = [host === this.host ? sandbox : 'off', this.store];
      const handle: Handle = (event) => entry(event, { deadline });
      return answerSandboxed({ host, handle, level, home, policy: opened.policy }, payload, events);
    }
    const { forwardHook } = await import('../remote/forward.js');
    const token = tokenFile === undefined ? process.env.WEIR_TOKEN : readFileSync(tokenFile, 'utf8').trim();
    const settleLosses = events[0] && this.store.owedLosses(events[0].session);
    const [input, afterGap] = [JSON.stringify(payload), settleLosses !== undefined];
    const answer = await forwardHook({ url, token, host: host.name, input, afterGap, timeoutMs: seconds * 1000 });
    settleLosses?.();
    return answer === '' ? undefined : JSON.parse(answer);
  }

  /** A resident hook follows changes to the policy, as a new process would. */
  private async entry(events: HostEvent[]): Promise<{ opened: OpenPolicy; entry: Handle }> {
    const { store, options } = this;
    const name = options.policy ?? defaultPolicy(store.home);
    if (this.current?.name !== name || !this.current.opened.isCurrent()) {
      const tool = events.findLast((event) => 'tool' in event)?.tool;
      const opened = await openPolicy(name, store.home, options.lines ? undefined : { tool });
      const sweep = (): Promise<void> => startSweep(store.home, name);
      const policy = inMode(opened.policy, options.mode);
      this.current = { name, opened, entry: entryOf(policy, store, machineOf(policy, store.home), { sweep }).handle };
    }
    return this.current;
  }
}
