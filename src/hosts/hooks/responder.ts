/** Answers hook inputs on the host's machine, with a guard of its own or through a service. */
import { readFileSync } from 'node:fs';
import type { Json, Mode } from '../../core/model/events.js';
import type { Guard } from '../../guard/api.js';
import { createGuard } from '../../guard/guard.js';
import { defaultPolicy, weirHome } from '../../guard/home.js';
import { type OpenPolicy, openPolicy } from '../../guard/policy-cache.js';
import { FileStore } from '../../store/files/file-store.js';
import { answerTranslated, parsePayload, refusalOf } from './answer.js';
import type { Dialect, Payload } from './dialect.js';

export interface HookOptions {
  host: string;
  home?: string;
  policy?: string;
  mode?: Mode;
  lines?: boolean;
  server?: string;
  tokenFile?: string;
  /** Seconds. */
  deadline?: number;
}

/** Hosts are wired to wait 60 s, and 600 s where a call may wait for a reviewer. */
const DEADLINE_SECONDS = 20;
const REVIEWED_DEADLINE_SECONDS = 570;
const CALL_EVENTS = ['PreToolUse', 'BeforeTool'];

function fieldIn(input: string, name: string): string | undefined {
  const [, json] = new RegExp(`"${name}"\\s*:\\s*("(?:[^"\\\\]|\\\\.){1,1024}")`).exec(input) ?? [];
  try {
    return json && JSON.parse(json);
  } catch {
    return undefined;
  }
}

export class Responder {
  private readonly store: FileStore;
  private current: { name: string; opened: OpenPolicy; guard: Guard } | undefined;

  constructor(
    private readonly options: HookOptions,
    private readonly dialect: Dialect,
  ) {
    this.store = new FileStore(weirHome(options.home));
  }

  /** `undefined` is no objection. Never rejects, and answers by the deadline. */
  async respond(input: string): Promise<Json | undefined> {
    let payload: Payload | undefined;
    let timer: NodeJS.Timeout | undefined;
    try {
      payload = parsePayload(input);
      const reviewed = this.options.server !== undefined && CALL_EVENTS.includes(String(payload.hook_event_name));
      const seconds = this.options.deadline ?? (reviewed ? REVIEWED_DEADLINE_SECONDS : DEADLINE_SECONDS);
      const late = new Promise<never>((_, reject) => {
        const cause = `there was no decision within ${seconds} s\nTry again. \`weir doctor\` checks the state.`;
        timer = setTimeout(() => reject(new Error(cause)), seconds * 1000);
      });
      return await Promise.race([this.answer(this.dialect.complete?.(payload) ?? payload, seconds), late]);
    } catch (error) {
      return this.refuse(input, error, payload);
    } finally {
      clearTimeout(timer);
    }
  }

  /** The model may read a result that Weir could not, so whatever may have been one exposes its session. */
  refuse(input: string, error: unknown, payload?: Payload): Json {
    const [session, name] = ['session_id', 'hook_event_name'].map((key) => payload?.[key] ?? fieldIn(input, key));
    if (typeof session === 'string' && /^(?:PostToolUse|AfterTool|undefined$)/.test(String(name))) {
      try {
        this.store.unsettle(`${this.options.host}:${session}`)(false);
      } catch {
        // State that cannot be written refuses every call.
      }
    }
    return refusalOf(this.dialect, payload, error);
  }

  private async answer(payload: Payload, seconds: number): Promise<Json | undefined> {
    const { server: url, tokenFile, host } = this.options;
    const translation = this.dialect.translate(payload);
    if (url === undefined) return answerTranslated(await this.guard(), this.dialect, payload, translation);
    const { forwardHook } = await import('../remote/forward.js');
    const token = tokenFile === undefined ? process.env.WEIR_TOKEN : readFileSync(tokenFile, 'utf8').trim();
    const [first] = translation.events;
    const clearMarks = first && this.store.unsettledMarks(first.session);
    const [input, afterGap] = [JSON.stringify(payload), clearMarks !== undefined];
    const answer = await forwardHook({ url, token, host, input, afterGap, timeoutMs: seconds * 1000 });
    clearMarks?.();
    return answer === '' ? undefined : JSON.parse(answer);
  }

  /** A resident hook follows changes to the policy, as a new process would. */
  private async guard(): Promise<Guard> {
    const { store, options } = this;
    const name = options.policy ?? defaultPolicy(store.home);
    if (this.current?.name !== name || !this.current.opened.isCurrent()) {
      const opened = await openPolicy(name, store.home);
      const guard = await createGuard({ policy: opened.policy, mode: options.mode, home: store.home, store });
      this.current = { name, opened, guard };
    }
    return this.current.guard;
  }
}
