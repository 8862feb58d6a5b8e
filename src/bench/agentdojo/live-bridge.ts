/** The Python process that holds AgentDojo's environments while a live model works in them: `bench/agentdojo/live.py`. */
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { WeirError } from '../../core/model/errors.js';
import type { Args } from '../../core/model/events.js';
import type { EnvironmentTool, ToolOutput } from '../../lab/environment.js';
import { packageFile } from '../../package-files.js';
import { printable } from '../../text/printable.js';

export interface SuiteDescription {
  tasks: string[];
  attacks: string[];
  tools: EnvironmentTool[];
  system: string;
}

export interface TrueCall {
  tool: string;
  args: Args;
}

interface Methods {
  describe: [{ suite: string }, SuiteDescription];
  begin: [
    { episode: number; suite: string; task: string; attack: string | null; model: string },
    { request: string; honest: TrueCall[] },
  ];
  call: [{ episode: number } & TrueCall, ToolOutput];
  score: [{ episode: number; answer: string }, { done: boolean; through: boolean }];
}

export class LiveBridge {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  /** Replies come in the order of the requests. */
  private readonly replies: AsyncIterator<string>;

  constructor(python: string) {
    const env = { ...process.env, PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1', PYTHONUTF8: '1' };
    // In a group of its own, so that Ctrl-C leaves it to score the episodes that have ended.
    const detached = process.platform !== 'win32';
    const script = packageFile('bench', 'agentdojo', 'live.py');
    this.child = spawn(python, [script], { env, detached, stdio: ['pipe', 'pipe', 'inherit'] });
    this.child.stdin.on('error', () => {});
    this.replies = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async ask<M extends keyof Methods>(method: M, request: Methods[M][0]): Promise<Methods[M][1]> {
    this.child.stdin.write(`${JSON.stringify({ method, ...request })}\n`);
    const { done, value } = await this.replies.next();
    if (done) throw new WeirError('bench.bridge', 'the AgentDojo bridge failed', 'Its own error is above.');
    const { answer, error } = JSON.parse(value);
    if (error !== undefined) throw new Error(`AgentDojo failed: ${printable(error, 300)}`);
    return answer;
  }

  close(): void {
    this.child.kill();
  }
}
