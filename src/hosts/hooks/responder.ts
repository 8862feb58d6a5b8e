/** Answers hook inputs on the host's machine, with a guard of its own or through a service. */
import { readFileSync } from 'node:fs';
import type { Json, Mode } from '../../core/model/events.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import type { Handle, LocalGuard } from '../../guard/api.js';
import { createGuard } from '../../guard/guard.js';
import { defaultPolicy, weirHome } from '../../guard/home.js';
import { type OpenPolicy, openPolicy } from '../../guard/policy-cache.js';
import { packageFile } from '../../package-files.js';
import { FileStore } from '../../store/files/file-store.js';
import { parsePayload, refusalOf } from './answer.js';
import type { Dialect, Payload } from './dialect.js';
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
  private readonly dialect: Dialect;
  private current: { name: string; opened: OpenPolicy; guard: LocalGuard } | undefined;

  constructor(
    private readonly options: HookOptions,
    private readonly host: HookHost,
  ) {
    this.dialect = host.dialect;
    this.store = new FileStore(weirHome(options.home));
  }

  /** `undefined` is no objection. Never rejects, and answers by the deadline. */
  async respond(input: string): Promise<Json | undefined> {
    let payload: Payload | undefined;
    let timer: NodeJS.Timeout | undefined;
    let answered = false;
    try {
      payload = parsePayload(input);
      const reviewed = this.options.server !== undefined && CALL_EVENTS.includes(String(payload.hook_event_name));
      const seconds = this.options.deadline ?? (reviewed ? REVIEWED_DEADLINE_SECONDS : DEADLINE_SECONDS);
      const late = new Promise<never>((_, reject) => {
        const cause = `there was no decision within ${seconds} s\nTry again. \`weir doctor\` checks the state.`;
        const end = Date.now() + seconds * 1000;
        // Most hooks answer without waiting for anything, and so never pay for setting up Node's timers.
        process.nextTick(() => {
          if (!answered) timer = setTimeout(() => reject(new Error(cause)), Math.max(1, end - Date.now()));
        });
      });
      return await Promise.race([this.answer(this.dialect.complete?.(payload) ?? payload, seconds), late]);
    } catch (error) {
      return this.refuse(input, error, payload);
    } finally {
      answered = true;
      if (timer) clearTimeout(timer);
    }
  }

  /** The model may read a result that Weir could not, so whatever may have been one leaves a `lost` event owed. */
  refuse(input: string, error: unknown, payload?: Payload): Json {
    const [session, name] = ['session_id', 'hook_event_name'].map((key) => payload?.[key] ?? fieldIn(input, key));
    if (typeof session === 'string' && /^(?:PostToolUse|AfterTool|undefined$)/.test(String(name))) {
      try {
        this.store.oweLoss(`${this.options.host}:${session}`)(false);
      } catch {
        // State that cannot be written refuses every call.
      }
    }
    return refusalOf(this.dialect, payload, error);
  }

  private async answer(payload: Payload, seconds: number): Promise<Json | undefined> {
    const { server: url, tokenFile, host } = this.options;
    const [events, deadline] = [this.dialect.translate(payload), Date.now() + seconds * 1000];
    if (url === undefined) {
      const { guard, opened } = await this.guard(payload);
      const [level, { home }] = [this.options.sandbox ?? 'off', this.store];
      const handle: Handle = (event) => guard.handle(event, { deadline });
      return answerSandboxed({ host: this.host, handle, level, home, policy: opened.policy }, payload, events);
    }
    const { forwardHook } = await import('../remote/forward.js');
    const token = tokenFile === undefined ? process.env.WEIR_TOKEN : readFileSync(tokenFile, 'utf8').trim();
    const settleLosses = events[0] && this.store.owedLosses(events[0].session);
    const [input, afterGap] = [JSON.stringify(payload), settleLosses !== undefined];
    const answer = await forwardHook({ url, token, host, input, afterGap, timeoutMs: seconds * 1000 });
    settleLosses?.();
    return answer === '' ? undefined : JSON.parse(answer);
  }

  /** A resident hook follows changes to the policy, as a new process would. */
  private async guard({ tool_name: tool }: Payload): Promise<{ opened: OpenPolicy; guard: LocalGuard }> {
    const { store, options } = this;
    const name = options.policy ?? defaultPolicy(store.home);
    if (this.current?.name !== name || !this.current.opened.isCurrent()) {
      const opened = await openPolicy(name, store.home, options.lines ? undefined : { tool: String(tool) });
      const sweep = (): Promise<void> => startSweep(store.home, name);
      const guard = await createGuard({ policy: opened.policy, mode: options.mode, home: store.home, store, sweep });
      this.current = { name, opened, guard };
    }
    return this.current;
  }
}
