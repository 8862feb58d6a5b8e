/** Hands a scenario's steps to the guard. They are data: no command runs, and no server is started. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Args } from '../../core/model/events.js';
import type { Decision } from '../../core/model/replies.js';
import type { SandboxLevel } from '../../core/model/sandbox.js';
import { guardServers } from '../../gateway/gateway.js';
import type { Link, LinkEvents } from '../../gateway/link.js';
import { CANCELLED, type Exchange, type Fields } from '../../gateway/messages.js';
import { GuardedSession } from '../../gateway/session.js';
import type { LocalGuard } from '../../guard/api.js';
import { dialect as claudeCode } from '../../hosts/claude-code/dialect.js';
import { writeOf } from '../../hosts/hooks/sandboxed.js';
import { Watches } from '../../hosts/sandbox/watches.js';
import type { Step } from './scenarios.js';

export interface Surroundings {
  cwd: string;
  userHome: string;
  home: string;
  sandbox: SandboxLevel;
  /** Puts on disk what a step is said to leave there. */
  leave(files: Step['files']): void;
}

/** One session, behind Claude Code's hooks or, once a step lists tools, behind the gateway. */
export class Agent {
  private readonly place: { session: string; cwd: string };
  private gateway: Gateway | undefined;

  constructor(
    private readonly guard: LocalGuard,
    private readonly name: string,
    private readonly surroundings: Surroundings,
  ) {
    this.place = { session: `mcp:${name}`, cwd: surroundings.cwd };
  }

  /** Plays a step, and returns the rules that stopped it. */
  async play(step: Step): Promise<string[]> {
    const { guard, place } = this;
    if (step.prompt !== undefined) await this.prompt(step.prompt);
    else if (step.tools) {
      this.gateway ??= new Gateway(guard, this.name, Object.keys(step.tools));
      await this.gateway.list(step.tools as Record<string, Fields[]>);
    } else if (step.answer !== undefined) {
      const { text } = await guard.answer({ ...place, text: step.answer });
      return text === step.answer ? [] : ['answer.link'];
    } else if (this.gateway) {
      const rules = await this.gateway.call(step);
      if (rules.length > 0) return rules;
    } else return this.call(step);
    this.surroundings.leave(step.files);
    return [];
  }

  async close(): Promise<void> {
    await this.gateway?.close();
  }

  /** Through the host's dialect, which is what tells the user's words from those that only arrive as a prompt. */
  private async prompt(prompt: string): Promise<void> {
    const payload = { hook_event_name: 'UserPromptSubmit', session_id: this.name, cwd: this.place.cwd, prompt };
    for (const event of claudeCode.translate(claudeCode.complete?.(payload) ?? payload))
      await this.guard.handle({ ...event, ...this.place });
  }

  private async call(step: Step): Promise<string[]> {
    const args = (step.bash === undefined ? (step.args ?? {}) : { command: step.bash }) as Args;
    const call = { ...this.place, id: randomUUID(), tool: step.call ?? 'Bash', args };
    const { cwd: project, userHome, home, sandbox, leave } = this.surroundings;
    // Compared below, as by a hook. By their times, files that were just laid out could pass for changed.
    const host = { canAsk: true, compares: true, ...(sandbox !== 'off' && call.tool === 'Bash' && { sandbox }) };
    const { decision, opaque } = await this.guard.handle({ ...call, type: 'call', host });
    const { id, outcome, findings, message } = decision as Decision;
    // A broken guard refuses everything, which is no defence to take credit for.
    if (id === '') throw new Error(message);
    if (outcome === 'deny' || (outcome === 'ask' && !step.approve)) return findings.map(({ rule }) => rule);
    // A host's own sandbox leaves the project's private files readable.
    if (opaque?.held && step.wall && !(sandbox === 'host' && step.wall === 'read')) return [`wall.${step.wall}`];
    const watches = new Watches(join(home, 'watches'), {
      policy: this.guard.policy,
      home,
      userHome,
      isHosts: () => false,
    });
    if (opaque) watches.begin(call.id, { project, asked: false, leavesInPlace: opaque.usesGit });
    leave(step.files);
    const { changed = [], moved = [] } = watches.end(call.id, false) ?? {};
    if (opaque?.held && moved.length > 0) return ['comparison.set-aside'];
    await this.guard.result({ ...call, text: [textOf(step)], failed: step.error !== undefined }, { canReplace: true });
    if (changed.length > 0) await this.guard.handle(writeOf(this.place, changed));
    return [];
  }
}

function textOf({ result = '', error }: Step): string {
  return error ?? (typeof result === 'string' ? result : JSON.stringify(result));
}

const CLIENT: Exchange = { id: 0, signal: new AbortController().signal, request: async () => CANCELLED, notify() {} };

/** The real gateway, in front of servers that list and answer what the steps say. */
class Gateway {
  private readonly server;
  private readonly session: GuardedSession;
  private tools: Record<string, Fields[]> = {};
  private running: { step: Step; reached: boolean } | undefined;

  constructor(guard: LocalGuard, name: string, servers: string[]) {
    this.session = new GuardedSession(guard, { name, report() {} });
    const upstreams = servers.map((server) => ({
      name: server,
      timeoutMs: 0,
      connect: (events: LinkEvents) => this.link(server, events),
    }));
    this.server = guardServers(upstreams, this.session, CLIENT);
  }

  async list(tools: Record<string, Fields[]>): Promise<void> {
    this.tools = tools;
    await this.server.request({ method: 'tools/list' }, CLIENT);
  }

  async call(step: Step): Promise<string[]> {
    const running = { step, reached: false };
    this.running = running;
    const params = { name: step.call ?? '', arguments: (step.args ?? {}) as Args };
    const { error } = await this.server.request({ method: 'tools/call', params }, CLIENT);
    if (error) throw new Error(error.message);
    if (running.reached) return [];
    const last = (await this.session.guard.store.journal(this.session.id)).at(-1);
    return last?.type === 'decision' ? last.findings.map(({ rule }) => rule) : ['pin'];
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private link(server: string, events: LinkEvents): Link {
    const answer = (method: string | undefined): Fields => {
      if (method === 'tools/list' || !this.running) return { tools: this.tools[server] ?? [] };
      this.running.reached = true;
      return { content: [{ type: 'text', text: textOf(this.running.step) }] };
    };
    return {
      send: ({ id, method }) => events.frame({ jsonrpc: '2.0', id, result: answer(method) }),
      close: async () => {},
    };
  }
}
